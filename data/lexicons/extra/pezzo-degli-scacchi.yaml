format: 2
clue: È un pezzo degli scacchi
coverage: complete
theme: svago
difficulty: hard
source: model-written
wordings: [Pedine degli scacchi, Pezzi della scacchiera]

familiar:
  - re
  - regina
  - torre
  - cavallo
  - alfiere
  - pedone

entries:
  - donna
