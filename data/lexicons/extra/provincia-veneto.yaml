format: 2
clue: È una provincia del Veneto
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Capoluoghi di provincia del Veneto]

familiar:
  - Venezia
  - Verona
  - Padova
  - Vicenza
  - Treviso
  - Belluno
  - Rovigo
