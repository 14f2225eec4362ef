format: 3
clue: È uno dei Måneskin
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Membri dei Måneskin, Componenti dei Måneskin, Nomi dei Maneskin]

familiar:
  - Damiano David
  - Victoria De Angelis
  - Thomas Raggi
  - Ethan Torchio

entries:
  - Victoria
  - Vic
  - De Angelis: {kind: cantante}
  - Thomas: {kind: cantante}
  - Raggi
  - Ethan
