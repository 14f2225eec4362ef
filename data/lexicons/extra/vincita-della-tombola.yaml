format: 2
clue: È una vincita della tombola
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Premi della tombola, Combinazioni della tombola]

familiar:
  - ambo
  - terno
  - quaterna
  - cinquina
  - tombola

entries:
  - terna
  - tombolino

disputed:
  - decina
  - ambata
  - bingo
