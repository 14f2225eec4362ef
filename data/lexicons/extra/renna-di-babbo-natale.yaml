format: 3
clue: È una renna di Babbo Natale
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Renne di Babbo Natale, Nomi delle renne di Babbo Natale]

familiar:
  - Rudolph: {aliases: [Rodolfo, Rudolf]}
  - Cometa: {aliases: [Comet]}
  - Ballerina: {aliases: [Dancer]}
  - Fulmine: {aliases: [Dasher]}
  - Cupido: {aliases: [Cupid]}
  - Donnola

entries:
  - Freccia
  - Saltarello
  - Donato
  - Prancer
  - Vixen
  - Donner: {aliases: [Donder]}
  - Blitzen

disputed:
  - Lampo
  - Tuono
  - Saetta
