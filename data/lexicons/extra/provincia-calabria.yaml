format: 2
clue: È una provincia della Calabria
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province calabresi, Capoluoghi di provincia della Calabria]

familiar:
  - Catanzaro
  - Cosenza
  - Reggio Calabria
  - Crotone
  - Vibo Valentia
