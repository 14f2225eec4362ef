format: 2
clue: È un dito
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [Dita della mano, Nomi delle dita, Le cinque dita]

familiar:
  - pollice
  - indice
  - medio
  - anulare
  - mignolo

disputed:
  - alluce
  - illice
  - trillice
  - pondolo
  - minolo
