format: 3
clue: È un sottaceto
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Sottaceti, Tipi di sottaceti, Verdure sott'aceto]
within: [cibo]

familiar:
  - cetriolino: {aliases: [cetriolo]}
  - cipollina: {aliases: [cipolla]}
  - giardiniera
  - peperone
  - cappero
  - carota
  - cavolfiore

entries:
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
  - fungo: {aliases: [funghetti]}
  - carciofino: {aliases: [carciofo]}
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
