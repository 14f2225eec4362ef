format: 3
clue: È un colore primario
coverage: complete
theme: proprieta
difficulty: hard
source: model-written
wordings: [I tre colori primari, Colori fondamentali]
within: [colore]

familiar:
  - rosso
  - giallo
  - blu
  - magenta
  - ciano

disputed:
  - verde
  - azzurro
