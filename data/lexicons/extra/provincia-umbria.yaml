format: 2
clue: È una provincia dell'Umbria
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province umbre, Capoluoghi di provincia dell'Umbria]

familiar:
  - Perugia
  - Terni
