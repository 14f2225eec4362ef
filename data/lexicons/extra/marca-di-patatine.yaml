format: 3
clue: È una marca di patatine
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Patatine in busta, Nomi di patatine, Patatine e snack salati di marca, Marche di snack salati]

familiar:
  - San Carlo
  - Pringles: {kind: marca}
  - Amica Chips
  - Lay's: {kind: marca}
  - Fonzies: {kind: marca}
  - Pai
  - Doritos: {kind: marca}
  - Cipster: {kind: marca}

entries:
  - Pata
  - Crik Crok: {kind: marca}
  - Dixi: {kind: marca}
  - Più Gusto: {kind: marca}
  - Rustica
  - Highlander: {kind: marca}
  - Wacko's
  - Yonkers: {kind: marca}
  - Cheetos: {kind: marca}
  - Virtual
  - Rodeo
  - Puff
  - Eldorada
  - Tyrrells
  - Kettle
  - Ruffles
  - Takis
  - Walkers
  - Lorenz: {kind: marca}
  - Chio: {kind: altro}
  - Salati Preziosi
  - McCain: {kind: marca}
