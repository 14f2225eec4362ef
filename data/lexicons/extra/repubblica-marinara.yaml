format: 2
clue: È una repubblica marinara
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Le quattro repubbliche marinare, Città delle repubbliche marinare]

familiar:
  - Venezia
  - Genova
  - Pisa
  - Amalfi

disputed:
  - Ancona
  - Gaeta
  - Noli
  - Ragusa
