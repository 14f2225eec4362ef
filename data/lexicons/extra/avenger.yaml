format: 3
clue: È uno degli Avengers
coverage: common
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Membri degli Avengers, I Vendicatori, Supereroi degli Avengers]
within: [supereroe]

familiar:
  - Iron Man: {kind: personaggio}
  - Capitan America
  - Thor: {kind: personaggio}
  - Hulk: {kind: personaggio}
  - Vedova Nera
  - Occhio di Falco
  - Spider-Man: {kind: personaggio}

entries:
  - Scarlet Witch
  - Visione
  - Falcon
  - War Machine
  - Ant-Man
  - Wasp
  - Black Panther
  - Captain Marvel
  - Doctor Strange
  - Quicksilver
  - Soldato d'Inverno
  - Rocket
  - Nebula
  - She-Hulk

disputed:
  - Nick Fury
  - Groot
  - Star-Lord
  - Gamora
  - Drax
  - Wolverine
  - Loki
  - Valchiria: {kind: personaggio}
  - Shang-Chi
  - Deadpool: {kind: personaggio}
  - Daredevil
