format: 2
clue: È uno stato della materia
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [Stati di aggregazione, Stati fisici della materia]

familiar:
  - solido
  - liquido
  - gassoso
  - plasma

entries:
  - stato solido
  - stato liquido
  - gas
  - condensato di Bose-Einstein

disputed:
  - vapore
  - fluido
  - superfluido
