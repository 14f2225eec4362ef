format: 2
clue: È una combinazione del poker
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Punti del poker, Mani del poker]

familiar:
  - coppia
  - doppia coppia
  - tris
  - scala
  - colore
  - full
  - poker
  - scala reale

entries:
  - carta alta
  - scala colore
  - scala minima
  - scala massima
