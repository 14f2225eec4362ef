format: 2
clue: È una provincia della Campania
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province campane, Capoluoghi di provincia della Campania]

familiar:
  - Napoli
  - Salerno
  - Caserta
  - Avellino
  - Benevento
