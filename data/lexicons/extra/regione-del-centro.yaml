format: 3
clue: È una regione del Centro Italia
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Regioni centrali, Regioni dell'Italia centrale, Regioni del Centro]
within: [regione-italiana]

familiar:
  - Lazio
  - Toscana
  - Umbria
  - Marche

disputed:
  - Abruzzo
  - Molise
  - Sardegna
