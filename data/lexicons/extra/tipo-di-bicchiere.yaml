format: 3
clue: Serve per bere
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Tipi di bicchieri, Recipienti per bere, Bicchieri e tazze, Bicchieri, Nomi di bicchieri, Bicchieri e calici]
within: [cosa]

familiar:
  - bicchiere
  - calice
  - tazza
  - tazzina
  - boccale
  - bottiglia
  - borraccia
  - cannuccia
  - coppa
  - flûte
  - biberon

entries:
  - bicchierino
  - cicchetto: {kind: altro}
  - shot: {kind: altro}
  - tumbler
  - ballon
  - tulipano
  - pinta
  - mug
  - scodella
  - ciotola
  - lattina
  - thermos
  - fiasco
  - fiaschetta
  - brocca
  - caraffa
  - grolla: {kind: altro}
  - corno
  - otre
  - fontanella
  - da vino
  - da acqua
  - highball: {kind: altro}
  - old fashioned: {kind: altro}
  - collins
  - balloon
  - coppetta Martini
  - da birra
  - da champagne
  - da cocktail
  - da whisky
  - da grappa
  - da liquore
  - da cognac
  - di plastica
  - di carta
  - di vetro
  - di cristallo
