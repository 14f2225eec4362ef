format: 2
clue: È una provincia delle Marche
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province marchigiane, Capoluoghi di provincia delle Marche]

familiar:
  - Ancona
  - Macerata
  - Ascoli Piceno
  - Fermo
  - Pesaro e Urbino

entries:
  - Pesaro
  - Urbino
