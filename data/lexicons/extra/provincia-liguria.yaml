format: 2
clue: È una provincia della Liguria
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province liguri, Capoluoghi di provincia della Liguria]

familiar:
  - Genova
  - Savona
  - Imperia
  - La Spezia

entries:
  - Spezia
