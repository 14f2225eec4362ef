format: 2
clue: È una provincia del Molise
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province molisane, Capoluoghi di provincia del Molise]

familiar:
  - Campobasso
  - Isernia
