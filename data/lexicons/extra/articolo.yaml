format: 2
clue: È un articolo della grammatica
coverage: complete
theme: parole
difficulty: hard
source: model-written
wordings: [Articoli, Articoli grammaticali, Articoli determinativi e indeterminativi]

familiar:
  - il
  - lo
  - la
  - i
  - gli
  - le
  - un
  - uno
  - una

entries:
  - l'
  - del
  - dello
  - della
  - dei
  - degli
  - delle

disputed:
  - determinativo
  - indeterminativo
  - partitivo
