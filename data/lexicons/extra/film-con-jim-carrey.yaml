format: 3
clue: È un film con Jim Carrey
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Jim Carrey]
within: [film, cartone-animato]

familiar:
  - The Mask
  - The Truman Show
  - Ace Ventura
  - Una settimana da Dio
  - Il Grinch
  - Scemo & più scemo

entries:
  - Bugiardo bugiardo
  - Yes Man
  - Se mi lasci ti cancello
  - "Io, me & Irene"
  - Man on the Moon
  - Il rompiscatole
  - Batman Forever
  - Lemony Snicket: {kind: titolo}
  - Dick & Jane
  - Number 23
  - I pinguini di Mr. Popper
  - A Christmas Carol
  - Sonic: {kind: titolo}
  - The Majestic
