format: 3
clue: È un'unità di lunghezza
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Misure di lunghezza, Unità di misura della lunghezza, Unità di distanza]
within: [unita-di-misura]

familiar:
  - metro: {kind: misura}
  - centimetro: {kind: misura}
  - chilometro
  - millimetro
  - decimetro
  - miglio
  - pollice
  - piede

entries:
  - decametro
  - ettometro
  - micrometro
  - micron
  - nanometro
  - picometro
  - angstrom
  - iarda
  - lega
  - miglio marino
  - anno luce
  - parsec
  - unità astronomica
  - spanna
  - palmo
  - cubito
  - braccio
  - passo
  - pertica
  - stadio
