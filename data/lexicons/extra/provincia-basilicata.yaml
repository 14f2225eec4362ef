format: 2
clue: È una provincia della Basilicata
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province lucane, Capoluoghi di provincia della Basilicata]

familiar:
  - Potenza
  - Matera
