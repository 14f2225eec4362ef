format: 3
clue: Serve per bere
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Recipienti per bere]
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
  - highball: {kind: altro}
  - old fashioned: {kind: altro}
  - collins
  - balloon
  - coppetta Martini
