format: 2
clue: È uno stato dell'ex Jugoslavia
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Paesi dell'ex Jugoslavia, Repubbliche jugoslave]

familiar:
  - Croazia
  - Serbia
  - Slovenia
  - Bosnia ed Erzegovina
  - Montenegro
  - Macedonia del Nord
  - Kosovo

wrong:
  - Albania
