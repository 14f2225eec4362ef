format: 3
clue: È uno degli X-Men
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Membri degli X-Men, Personaggi degli X-Men, Mutanti degli X-Men]
within: [personaggio-dei-cartoni]

familiar:
  - Wolverine
  - Professor X
  - Ciclope: {kind: personaggio}
  - Tempesta: {kind: personaggio}
  - Jean Grey
  - Magneto
  - Mystica
  - Bestia

entries:
  - Mystique
  - Rogue
  - Gambit
  - Nightcrawler
  - Colosso: {kind: personaggio}
  - Uomo Ghiaccio
  - Angelo: {kind: personaggio}
  - Kitty Pryde
  - Jubilee
  - Psylocke
  - Emma Frost
  - Havok
  - Banshee
  - Alfiere
  - Cable
  - Quicksilver
  - Pyro
  - Sabretooth
  - Fenomeno: {kind: personaggio}
  - Apocalisse
  - Deadpool: {kind: personaggio}
  - X-23
