format: 3
clue: È un golfo
coverage: partial
theme: geografia
difficulty: hard
source: model-written
tails: [place]
wordings: [Golfi del mondo, Nomi di golfi, Golfo o baia, È una baia]
within: [mare-o-golfo]

familiar:
  - Golfo di Napoli
  - Golfo del Messico
  - Golfo Persico
  - Golfo di Genova
  - Golfo di Taranto
  - Golfo di Trieste
  - Golfo di Venezia

entries:
  - Napoli
  - Messico: {kind: altro}
  - Persico
  - Genova
  - Taranto
  - Trieste
  - Venezia
  - Golfo di Salerno
  - Golfo di Gaeta
  - Golfo della Spezia
  - Golfo dei Poeti
  - Golfo del Tigullio
  - Golfo Paradiso
  - Golfo di Policastro
  - Golfo di Squillace
  - Golfo di Sant'Eufemia
  - Golfo di Manfredonia
  - Golfo di Cagliari
  - Golfo degli Angeli
  - Golfo di Orosei
  - Golfo di Oristano
  - Golfo dell'Asinara
  - Golfo di Olbia
  - Golfo Aranci
  - Golfo di Palermo
  - Golfo di Catania
  - Golfo di Gela
  - Golfo di Noto
  - Golfo di Patti
  - Golfo di Castellammare
  - Golfo di Follonica
  - Golfo di Baratti
  - Golfo di Pozzuoli
  - Golfo del Leone
  - Golfo di Biscaglia
  - Golfo di Guascogna
  - Golfo di Cadice
  - Golfo di Valencia
  - Golfo di Botnia
  - Golfo di Finlandia
  - Golfo di Riga
  - Golfo di Corinto
  - Golfo della Sirte
  - Golfo di Guinea
  - Golfo di Aden
  - Golfo di Oman
  - Golfo di Aqaba
  - Golfo di Suez
  - Golfo del Bengala
  - Golfo del Siam
  - Golfo del Tonchino
  - Golfo di California
  - Golfo d'Alaska
  - Golfo di San Lorenzo
  - Golfo di Panama
  - Golfo di Carpentaria
  - Baia di Hudson
  - Baia di Baffin
  - Baia di San Francisco
  - Baia dei Porci
  - Baia di Ha Long
  - Baia di Tokyo
  - Baia di Sydney
  - Baia del Silenzio
  - Quarnaro

wrong:
  - Mar Tirreno
  - Mar Adriatico
  - Oceano Atlantico
  - Stretto di Messina
