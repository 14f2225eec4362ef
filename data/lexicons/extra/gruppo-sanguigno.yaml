format: 2
clue: È un gruppo sanguigno
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [Gruppi del sangue, Tipi di sangue]

familiar:
  - A
  - B
  - AB
  - zero

entries:
  - O
  - gruppo zero
  - A positivo
  - A negativo
  - B positivo
  - B negativo
  - AB positivo
  - AB negativo
  - zero positivo
  - zero negativo
  - Rh positivo
  - Rh negativo
