format: 3
clue: È una provincia del Lazio
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province laziali, Capoluoghi di provincia del Lazio]

familiar:
  - Roma: {kind: citta}
  - Latina
  - Frosinone
  - Rieti
  - Viterbo
