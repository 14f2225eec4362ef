format: 2
clue: È una provincia della Toscana
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Capoluoghi di provincia della Toscana]

familiar:
  - Firenze
  - Pisa
  - Siena
  - Livorno
  - Lucca
  - Arezzo
  - Grosseto
  - Pistoia
  - Prato
  - Massa-Carrara

entries:
  - Massa e Carrara
  - Massa
  - Carrara
