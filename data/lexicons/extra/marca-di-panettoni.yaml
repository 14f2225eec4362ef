format: 3
clue: È una marca di panettoni
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Marche di pandoro, Marche di panettoni e pandori]

familiar:
  - Bauli
  - Motta: {kind: marca}
  - Melegatti
  - Balocco: {kind: marca}
  - Maina
  - Paluani
  - Tre Marie

entries:
  - Alemagna: {kind: marca}
  - Galup
  - Dal Colle
  - Battistero: {kind: marca}
  - Vergani: {kind: marca}
  - Loison
  - Fiasconaro: {kind: marca}
  - Bonifanti
  - Borsari
  - Flamigni
  - Cova: {kind: altro}
  - Marchesi
  - Giovanni Cova
  - Bistefani
  - Albertengo
