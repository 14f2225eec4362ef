format: 3
clue: È un film con Brad Pitt
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Brad Pitt]
within: [film, cartone-animato]

familiar:
  - Fight Club
  - Troy: {kind: titolo}
  - Seven: {kind: titolo}
  - Bastardi senza gloria
  - Mr. & Mrs. Smith
  - Il curioso caso di Benjamin Button

entries:
  - Ocean's Eleven
  - Ocean's Twelve
  - Ocean's Thirteen
  - Vi presento Joe Black
  - Sette anni in Tibet
  - Vento di passioni
  - Intervista col vampiro
  - Thelma & Louise
  - L'esercito delle 12 scimmie
  - Snatch
  - Babel
  - World War Z
  - Fury: {kind: titolo}
  - C'era una volta a... Hollywood
  - Bullet Train
  - Ad Astra
  - Babylon
  - L'arte di vincere
  - La grande scommessa
  - "12 anni schiavo"
  - The Tree of Life
  - Sleepers
  - Allied
  - F1: {kind: titolo}
