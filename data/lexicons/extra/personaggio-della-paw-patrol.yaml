format: 3
clue: È un personaggio della Paw Patrol
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi della Paw Patrol, Paw Patrol]
within: [personaggio-dei-cartoni]

familiar:
  - Chase
  - Marshall
  - Skye
  - Rubble
  - Rocky
  - Zuma
  - Ryder
  - Everest: {kind: personaggio}

entries:
  - Tracker
  - Liberty
  - Rex
  - Tuck
  - Ella
  - Robo-cane
  - Sindaco Goodway
  - Sindaco Humdinger
  - Capitan Turbot
  - Katie: {kind: personaggio}
  - Jake
  - Alex
  - Chickaletta
