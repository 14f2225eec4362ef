format: 2
clue: È uno dei quattro elementi
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [Elementi della natura, Elementi naturali]

familiar:
  - acqua
  - aria
  - terra
  - fuoco

disputed:
  - etere
  - vento
  - legno
  - metallo
