format: 2
clue: È una parte del discorso
coverage: complete
theme: parole
difficulty: hard
source: model-written
wordings: [Le nove parti del discorso, Categorie grammaticali]

familiar:
  - nome
  - verbo
  - aggettivo
  - articolo
  - pronome
  - avverbio
  - preposizione
  - congiunzione
  - interiezione

entries:
  - sostantivo

wrong:
  - soggetto
  - predicato
  - complemento
