format: 3
clue: È un ingrediente del pane
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Cosa serve per fare il pane, Ingredienti per l'impasto del pane]
within: [cosa]

familiar:
  - farina
  - acqua
  - lievito
  - sale
  - olio

entries:
  - lievito madre
  - lievito di birra
  - semola
  - grano
  - segale
  - farro
  - mais
  - crusca
  - cereali
  - malto
  - zucchero
  - miele
  - latte: {kind: cibo}
  - burro
  - strutto
  - sesamo
  - semi
  - olive
  - noci
  - uvetta
  - patate
  - rosmarino
