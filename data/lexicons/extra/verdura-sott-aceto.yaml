format: 3
clue: È un sottaceto
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Sottaceti, Tipi di sottaceti, Verdure sott'aceto]
within: [cibo]

familiar:
  - cetriolino
  - cipollina
  - giardiniera
  - peperone
  - cappero
  - carota
  - cavolfiore

entries:
  - cetriolo: {kind: altro}
  - cipolla: {kind: altro}
  - sedano
  - peperoncino
  - aglio
  - rapa
  - barbabietola
  - pannocchietta
  - zenzero
  - melanzana
  - zucchina
  - fagiolino
  - asparago
  - fungo
  - funghetti: {kind: altro}
  - carciofino
  - carciofo: {kind: altro}
  - finocchio
  - ravanello
  - cavolo
  - cucunci
  - lampascione
  - jalapeño
  - insalatina

disputed:
  - oliva
  - crauti
  - kimchi
  - alici
