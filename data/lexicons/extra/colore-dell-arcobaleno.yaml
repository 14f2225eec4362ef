format: 3
clue: È un colore dell'arcobaleno
coverage: complete
theme: proprieta
difficulty: hard
source: model-written
wordings: [I sette colori dell'arcobaleno, Colori dell'iride]
within: [colore]

familiar:
  - rosso
  - arancione
  - giallo
  - verde
  - blu
  - indaco
  - violetto
  - azzurro

entries:
  - arancio
  - viola

disputed:
  - celeste
  - ciano
