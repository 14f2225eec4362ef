format: 3
clue: È un film di Quentin Tarantino
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film diretti da Quentin Tarantino, Filmografia di Quentin Tarantino, Film di Tarantino]
within: [film, cartone-animato]

familiar:
  - Pulp Fiction
  - Kill Bill
  - Le iene
  - Bastardi senza gloria
  - Django Unchained

entries:
  - Django: {kind: titolo}
  - Jackie Brown
  - Grindhouse
  - A prova di morte
  - The Hateful Eight
  - C'era una volta a... Hollywood

disputed:
  - Four Rooms
  - Dal tramonto all'alba
  - Sin City
  - Una vita al massimo
