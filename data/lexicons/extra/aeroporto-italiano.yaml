format: 3
clue: È un aeroporto italiano
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
nouns: [aeroporto]
wordings: [Aeroporti italiani, Aeroporti d'Italia, Scali aerei italiani]

familiar:
  - Fiumicino
  - Malpensa
  - Linate
  - Ciampino
  - Orio al Serio
  - Capodichino
  - Marco Polo
  - Caselle

entries:
  - Leonardo da Vinci: {kind: altro}
  - Roma Fiumicino
  - Milano Malpensa
  - Milano Linate
  - Roma Ciampino
  - Bergamo: {kind: altro}
  - Caravaggio: {kind: altro}
  - Napoli: {kind: altro}
  - Venezia: {kind: altro}
  - Tessera: {kind: altro}
  - Torino: {kind: altro}
  - Sandro Pertini: {kind: altro}
  - Punta Raisi
  - Fontanarossa
  - Guglielmo Marconi
  - Bologna: {kind: altro}
  - Galileo Galilei
  - Pisa: {kind: altro}
  - Peretola
  - Cristoforo Colombo
  - Genova: {kind: altro}
  - Elmas
  - Cagliari: {kind: altro}
  - Olbia
  - Costa Smeralda: {kind: altro}
  - Alghero
  - Fertilia: {kind: altro}
  - Bari
  - Palese: {kind: altro}
  - Karol Wojtyla: {kind: altro}
  - Brindisi
  - Casale: {kind: altro}
  - Lamezia Terme
  - Verona
  - Villafranca: {kind: altro}
  - Catullo: {kind: altro}
  - Treviso
  - Canova: {kind: altro}
  - Trieste
  - Ronchi dei Legionari: {kind: altro}
  - Trapani
  - Birgi: {kind: altro}
  - Ancona
  - Falconara: {kind: altro}
  - Pescara
  - Perugia
  - San Francesco d'Assisi: {kind: altro}
  - Rimini
  - Federico Fellini: {kind: altro}
  - Forlì
  - Parma
  - Cuneo
  - Levaldigi
  - Bolzano
  - Brescia
  - Montichiari: {kind: altro}
  - Comiso
  - Lampedusa
  - Pantelleria
  - Reggio Calabria
  - Crotone
  - Salerno
  - Pontecagnano: {kind: altro}
  - Foggia
  - Grottaglie

disputed:
  - Roma
  - Milano
