format: 3
clue: È una portata del pasto
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Portate, Parti del menù, Portate di un pranzo]
within: [cosa]

familiar:
  - antipasto
  - primo
  - secondo
  - contorno
  - dolce
  - frutta

entries:
  - primo piatto: {kind: altro}
  - secondo piatto: {kind: altro}
  - dessert
  - caffè
  - aperitivo
  - formaggi
  - amaro: {kind: altro}
  - digestivo
  - ammazzacaffè: {kind: altro}
  - sorbetto
  - entrée
  - piatto unico
  - stuzzichini
  - amuse-bouche
  - predessert
  - piccola pasticceria
  - piatto forte

disputed:
  - bevande
  - minestra: {kind: altro}
  - zuppa
  - insalata
  - pizza
  - pasta
  - carne
  - pesce
  - vino: {kind: altro}
  - pane
  - torta
  - gelato: {kind: altro}
