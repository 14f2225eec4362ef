format: 3
clue: È una nazione del Regno Unito
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Paesi del Regno Unito, Stati che formano il Regno Unito]

familiar:
  - Inghilterra
  - Scozia
  - Galles
  - Irlanda del Nord: {kind: nazione}

entries:
  - Ulster
