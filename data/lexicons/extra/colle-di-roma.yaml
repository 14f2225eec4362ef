format: 3
clue: È uno dei sette colli di Roma
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Colli di Roma, Sette colli]

familiar:
  - Palatino
  - Aventino
  - Campidoglio
  - Quirinale
  - Viminale
  - Esquilino
  - Celio

entries:
  - Capitolino

disputed:
  - Gianicolo
  - Pincio: {kind: altro}
  - Vaticano
  - Oppio
  - Monte Mario
