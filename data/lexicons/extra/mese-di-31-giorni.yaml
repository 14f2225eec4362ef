format: 3
clue: È un mese di 31 giorni
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [Mesi con 31 giorni, Mesi di 31 giorni, Mesi che hanno 31 giorni]
within: [mese]

familiar:
  - gennaio
  - marzo
  - maggio
  - luglio
  - agosto
  - ottobre
  - dicembre
