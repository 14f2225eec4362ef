format: 3
clue: È una spezia
coverage: common
theme: cibo
difficulty: hard
source: model-written
tails: [free, place]
wordings: [Tipi di spezie, Spezia da cucina, Serve per speziare]
within: [spezia]

familiar:
  - pepe
  - cannella
  - peperoncino
  - noce moscata
  - curry
  - paprika
  - zafferano
  - curcuma
  - zenzero
  - chiodi di garofano
  - cumino
  - vaniglia

entries:
  - pepe nero
  - pepe bianco
  - pepe rosa
  - pepe verde
  - pepe di Cayenna
  - pepe di Sichuan
  - pepe lungo
  - cardamomo
  - coriandolo: {kind: spezia}
  - anice
  - anice stellato: {kind: spezia}
  - ginepro: {kind: spezia}
  - senape: {kind: spezia}
  - semi di finocchio
  - sesamo: {kind: spezia}
  - semi di papavero
  - macis
  - pimento
  - sommacco: {kind: spezia}
  - fieno greco
  - carvi
  - nigella: {kind: spezia}
  - galanga
  - assafetida
  - fava tonka
  - liquirizia
  - garam masala
  - ras el hanout
  - berberè
  - za'atar
  - tandoori
  - chili: {kind: spezia}
  - cassia
  - cubebe
  - annatto: {kind: spezia}
  - tamarindo
  - rafano
  - wasabi
  - aglio in polvere
  - pepe garofanato
  - paprika affumicata
  - paprika dolce
  - semi di sedano
  - semi di coriandolo
  - ajowan
  - amchur
  - mahlab
  - masala

disputed:
  - origano
  - rosmarino
  - timo
  - alloro
  - salvia
  - basilico
  - prezzemolo
  - maggiorana
  - menta
  - aneto
  - dragoncello
  - erba cipollina
  - finocchietto: {kind: spezia}
  - aglio
  - cacao
  - sale

wrong:
  - olio
  - aceto
  - zucchero
