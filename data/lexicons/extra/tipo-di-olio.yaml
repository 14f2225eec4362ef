format: 2
clue: È un tipo di olio
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Oli, Varietà di olio]

familiar:
  - d'oliva
  - extravergine
  - di semi
  - di girasole
  - di arachidi
  - di mais
  - di palma
  - di cocco

entries:
  - di soia
  - di colza
  - di lino
  - di sesamo
  - di riso
  - di vinaccioli
  - di sansa
  - di mandorle
  - di noci
  - di nocciole
  - di avocado
  - di canapa
  - di zucca
  - di germe di grano
  - di argan
  - di jojoba
  - di ricino
  - di fegato di merluzzo
  - al peperoncino
  - al tartufo
  - essenziale
  - per friggere
  - vergine

disputed:
  - motore
  - solare
  - santo
  - di gomito
