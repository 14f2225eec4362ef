format: 3
clue: È una marca di sigarette
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Sigarette, Marchi di sigarette]

hidden:
  - Marlboro
  - Camel: {kind: marca}
  - Winston: {kind: marca}
  - Chesterfield: {kind: marca}
  - Lucky Strike
  - Philip Morris
  - Merit
  - MS
  - Diana
  - Pall Mall
  - Rothmans
  - Muratti
  - Benson & Hedges
  - Dunhill
  - Davidoff
  - Gauloises
  - Gitanes
  - L&M
  - Kent
  - Vogue: {kind: marca}
  - JPS
  - West
  - Fortuna
  - Nazionali
  - Alfa: {kind: marca}
  - Kim
  - Multifilter
  - Futura
  - Yesmoke
