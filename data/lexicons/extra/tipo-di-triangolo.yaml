format: 3
clue: È un tipo di triangolo
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [Triangoli, Classificazione dei triangoli]

familiar:
  - equilatero
  - isoscele
  - scaleno: {kind: forma}
  - rettangolo

entries:
  - triangolo rettangolo
  - acutangolo
  - ottusangolo
  - equiangolo
