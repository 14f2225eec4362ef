format: 3
clue: È uno strumento della famiglia degli ottoni
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
tails: [size, free]
wordings: [Ottoni, Strumenti musicali di ottone]
within: [strumento-musicale]

familiar:
  - tromba
  - trombone
  - corno
  - tuba

entries:
  - corno francese
  - basso tuba
  - cornetta
  - flicorno
  - eufonio
  - bombardino
  - susafono
  - cimbasso
  - chiarina
  - oficleide

disputed:
  - sassofono
