format: 3
clue: È una maglia del Giro d'Italia
coverage: partial
theme: svago
difficulty: hard
source: model-written
inflect: none
wordings: [Maglie del Giro d'Italia, Colori delle maglie del Giro d'Italia]

familiar:
  - maglia rosa
  - maglia ciclamino
  - maglia azzurra
  - maglia bianca

entries:
  - rosa: {kind: altro}
  - azzurra: {kind: altro}
  - azzurro: {kind: altro}
  - maglia verde
  - maglia nera
  - maglia rossa

disputed:
  - blu: {kind: colore}
  - viola: {kind: colore}
