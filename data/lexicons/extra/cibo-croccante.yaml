format: 3
clue: È un cibo croccante
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free]
wordings: [Cibi croccanti, Alimenti croccanti, Cibi che scrocchiano]
within: [cibo]

familiar:
  - patatine
  - grissino
  - cracker
  - biscotto
  - carota
  - mela
  - noce
  - tarallo
  - wafer
  - fetta biscottata

entries:
  - cereali
  - corn flakes
  - muesli
  - popcorn
  - nachos
  - tacos
  - salatino
  - crostino
  - bruschetta
  - toast
  - pane
  - pane carasau
  - baguette
  - cialda
  - cono
  - croccante
  - torrone
  - cantucci
  - meringa
  - chiacchiere
  - cannolo
  - sfogliatella
  - mandorla
  - nocciola
  - arachide
  - pistacchio
  - sedano
  - finocchio
  - cetriolo
  - ravanello
  - pollo fritto
  - cotoletta
  - crocchetta
  - frittura
  - tempura
  - bacon
