format: 2
clue: È una contrada del Palio di Siena
coverage: complete
theme: luoghi
difficulty: hard
source: model-written
wordings: [Contrade di Siena, Contrade del Palio]

familiar:
  - Aquila
  - Bruco
  - Chiocciola
  - Civetta
  - Drago
  - Giraffa
  - Istrice
  - Leocorno
  - Lupa
  - Nicchio
  - Oca
  - Onda
  - Pantera
  - Selva
  - Tartuca
  - Torre
  - Valdimontone

entries:
  - Montone
