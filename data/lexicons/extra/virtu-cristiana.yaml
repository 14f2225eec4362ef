format: 2
clue: È una virtù cardinale o teologale
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [Le sette virtù]

familiar:
  - fede
  - speranza
  - carità
  - prudenza
  - giustizia
  - fortezza
  - temperanza

entries:
  - amore

disputed:
  - umiltà
  - castità
  - pazienza
  - generosità
  - diligenza
