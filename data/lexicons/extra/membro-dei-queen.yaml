format: 2
clue: È uno dei Queen
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Membri dei Queen, Componenti dei Queen, Musicisti dei Queen]

familiar:
  - Freddie Mercury
  - Brian May
  - Roger Taylor
  - John Deacon

entries:
  - Freddie
  - Brian
  - May
  - Roger
  - Taylor
  - John

disputed:
  - Adam Lambert
  - Paul Rodgers
