format: 2
clue: È uno dei sette nani
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei sette nani, Nani di Biancaneve]

familiar:
  - Dotto
  - Brontolo
  - Pisolo
  - Mammolo
  - Gongolo
  - Eolo
  - Cucciolo
