format: 2
clue: È un ruolo del basket
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Ruoli della pallacanestro, Posizioni nel basket]

familiar:
  - playmaker
  - guardia
  - ala
  - centro
  - ala piccola
  - ala grande

entries:
  - play
  - guardia tiratrice
  - pivot

disputed:
  - sesto uomo
  - lungo
  - esterno
  - tiratore
  - capitano
  - allenatore
  - regista
  - post
