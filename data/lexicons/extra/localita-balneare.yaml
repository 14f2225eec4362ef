format: 3
clue: È una località di mare
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Località balneari, Posti di mare, Località marittime]
within: [citta]

familiar:
  - Rimini
  - Riccione
  - Jesolo
  - Viareggio
  - Gallipoli
  - Taormina
  - Positano
  - Amalfi
  - Portofino
  - Sanremo

entries:
  - Cattolica
  - Cesenatico
  - Cervia
  - Milano Marittima
  - Bellaria: {kind: citta}
  - Lignano Sabbiadoro
  - Bibione
  - Caorle
  - Grado
  - Alassio
  - Varazze
  - Finale Ligure
  - Rapallo
  - Sestri Levante
  - Lerici
  - Forte dei Marmi
  - Follonica
  - Castiglione della Pescaia
  - Ostia
  - Fregene
  - Sabaudia
  - Sperlonga
  - Gaeta
  - Terracina
  - Sorrento
  - Capri: {kind: citta}
  - Ischia
  - Palinuro
  - Maratea
  - Tropea
  - Scalea
  - Soverato
  - Otranto
  - Vieste
  - Peschici
  - Polignano a Mare
  - Porto Cesareo
  - Termoli
  - Vasto
  - San Benedetto del Tronto
  - Senigallia
  - Sirolo
  - Cefalù
  - Mondello
  - San Vito Lo Capo
  - Alghero
  - Porto Cervo
  - Stintino
  - Villasimius
  - San Teodoro
  - Ibiza: {kind: citta}
  - Mykonos
  - Saint-Tropez
  - Cannes
  - Nizza: {kind: citta}
  - Sharm el-Sheikh
  - Miami
  - Acapulco
  - Cancún
