format: 3
clue: È una marca di gelati
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Produttori di gelati, Marchi di gelati]
within: [marca]

familiar:
  - Algida
  - Sammontana: {kind: marca}
  - Motta: {kind: marca}
  - Magnum: {kind: marca}
  - Häagen-Dazs
  - Grom: {kind: marca}
  - Carte d'Or: {kind: marca}

entries:
  - Ben & Jerry's
  - Sanson
  - Nestlé
  - Antica Gelateria del Corso
  - Eldorado: {kind: marca}
  - Nuii
  - Valsoia
  - Tonitto
  - Bindi: {kind: marca}
  - Callipo
  - Mövenpick
  - Toseroni
  - Tanara
  - Alemagna: {kind: marca}
  - Kinder
  - Ferrero: {kind: marca}
  - Gelatelli
  - Venchi
  - Baskin-Robbins
  - Cornetto
