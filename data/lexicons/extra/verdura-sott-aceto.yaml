format: 3
clue: È un sottaceto
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Sottaceti, Tipi di sottaceti, Verdure sott'aceto]
within: [cibo]

familiar:
  - cetriolini: {aliases: [cetriolo]}
  - cipolline: {aliases: [cipolla]}
  - giardiniera
  - peperoni
  - capperi
  - carote
  - cavolfiore

entries:
  - sedano
  - peperoncini
  - aglio
  - rape
  - barbabietole
  - pannocchiette
  - zenzero
  - melanzane
  - zucchine
  - fagiolini
  - asparagi
  - funghi: {aliases: [funghetti]}
  - carciofini: {aliases: [carciofo]}
  - finocchio
  - ravanelli
  - cavolo
  - cucunci
  - lampascioni
  - jalapeño
  - insalatina

disputed:
  - olive
  - crauti
  - kimchi
  - alici
