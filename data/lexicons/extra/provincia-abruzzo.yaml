format: 2
clue: È una provincia dell'Abruzzo
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province abruzzesi, Capoluoghi di provincia dell'Abruzzo]

familiar:
  - L'Aquila
  - Pescara
  - Chieti
  - Teramo

entries:
  - Aquila
