format: 2
clue: È una delle caravelle di Colombo
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [Le tre caravelle, Navi di Cristoforo Colombo]

familiar:
  - Niña
  - Pinta
  - Santa Maria
