format: 3
clue: È un fantasma di Pac-Man
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Fantasmi di Pac-Man, Fantasmini di Pac-Man]

familiar:
  - Blinky
  - Pinky
  - Inky
  - Clyde: {kind: personaggio}

entries:
  - Sue: {kind: altro}
  - Funky: {kind: personaggio}
  - Spunky

disputed:
  - Shadow
  - Speedy
  - Bashful
  - Pokey
