format: 3
clue: È una renna di Babbo Natale
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Renne di Babbo Natale, Nomi delle renne di Babbo Natale]

familiar:
  - Rudolph
  - Cometa
  - Ballerina
  - Fulmine
  - Cupido
  - Donnola

entries:
  - Rodolfo: {kind: altro}
  - Rudolf: {kind: altro}
  - Comet: {kind: altro}
  - Dancer
  - Dasher
  - Cupid: {kind: altro}
  - Freccia
  - Saltarello
  - Donato
  - Prancer
  - Vixen
  - Donner
  - Donder
  - Blitzen

disputed:
  - Lampo
  - Tuono
  - Saetta
