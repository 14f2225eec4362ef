format: 2
clue: È uno dei Re Magi
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [I tre Re Magi, Nomi dei Re Magi]

familiar:
  - Gaspare
  - Melchiorre
  - Baldassarre

entries:
  - Gasparre
  - Baldassare
