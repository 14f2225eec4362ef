format: 3
clue: È il colore di un cerchio olimpico
coverage: complete
theme: svago
difficulty: hard
source: model-written
wordings: [Colori degli anelli olimpici, Colori dei cinque cerchi]
within: [colore]

familiar:
  - blu
  - giallo
  - nero
  - verde
  - rosso

entries:
  - azzurro
