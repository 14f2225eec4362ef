format: 3
clue: È un'isola delle Baleari
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Isole dell'arcipelago delle Baleari]

familiar:
  - Maiorca
  - Minorca
  - Ibiza: {kind: isola}
  - Formentera

entries:
  - Cabrera
  - Dragonera
  - Espalmador

disputed:
  - Palma di Maiorca
