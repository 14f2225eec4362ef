format: 3
clue: È un dolce di Carnevale
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Dolci tipici del Carnevale, Dolci carnevaleschi, Si mangia a Carnevale]
within: [cibo]

familiar:
  - chiacchiere: {kind: dolce}
  - castagnole
  - frittelle
  - zeppole

entries:
  - frappe: {kind: dolce}
  - bugie: {kind: dolce}
  - cenci: {kind: dolce}
  - crostoli: {kind: dolce}
  - galani: {kind: dolce}
  - sfrappole
  - fritole: {kind: dolce}
  - tortelli
  - krapfen
  - bomboloni
  - graffe
  - ciambelle
  - cicerchiata: {kind: dolce}
  - sanguinaccio: {kind: dolce}
  - migliaccio
  - pignolata: {kind: dolce}
  - struffoli: {kind: dolce}
  - schiacciata alla fiorentina: {kind: dolce}
  - berlingozzo
  - frittelle di mele
  - frittelle di riso
  - ravioli dolci
  - tagliatelle fritte
  - arancini di Carnevale
  - fatti fritti
  - orillettas
  - sfinci
  - favette
  - lattughe
  - meraviglie
  - sfrappe
  - fiocchetti
  - intrigoni
  - guanti
  - gale
  - grostoli
  - scroccafusi
  - zippulas
  - acciuleddi
  - farciò
  - friciò

wrong:
  - panettone: {kind: dolce}
  - colomba: {kind: dolce}
