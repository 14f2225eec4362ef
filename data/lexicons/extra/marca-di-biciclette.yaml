format: 3
clue: È una marca di biciclette
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marche di bici, Produttori di biciclette]

familiar:
  - Bianchi: {kind: marca}
  - Atala: {kind: marca}
  - Pinarello
  - Colnago
  - Specialized
  - Trek
  - Scott: {kind: marca}
  - Graziella: {kind: marca}

entries:
  - Cannondale
  - Giant
  - Canyon
  - Cube
  - Merida
  - Wilier
  - De Rosa: {kind: marca}
  - Cinelli: {kind: marca}
  - Legnano: {kind: marca}
  - Bottecchia: {kind: marca}
  - Olmo: {kind: marca}
  - Olympia
  - Lombardo: {kind: marca}
  - Torpado
  - Carnielli
  - Basso
  - Moser
  - Cervélo
  - BMC
  - Orbea
  - Santa Cruz: {kind: marca}
  - KTM
  - Focus: {kind: marca}
  - Haibike
  - Brompton
  - Btwin
  - Rockrider
  - Decathlon
