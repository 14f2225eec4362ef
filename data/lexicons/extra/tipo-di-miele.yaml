format: 3
clue: È un tipo di miele
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Varietà di miele, Mieli, Gusti di miele]

familiar:
  - millefiori
  - acacia
  - castagno
  - tiglio
  - eucalipto: {kind: altro}
  - arancio: {kind: cibo}

entries:
  - zagara: {kind: altro}
  - agrumi
  - limone
  - girasole
  - melata
  - bosco
  - sulla
  - corbezzolo
  - rododendro
  - tarassaco
  - timo
  - lavanda
  - rosmarino
  - erica
  - cardo
  - ciliegio
  - melo
  - abete
  - trifoglio
  - erba medica: {kind: altro}
  - coriandolo
  - asfodelo
  - manuka
