format: 2
clue: È uno dei Pooh
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Membri dei Pooh, Componenti dei Pooh, Cantanti dei Pooh]

familiar:
  - Roby Facchinetti
  - Dodi Battaglia
  - Red Canzian
  - Stefano D'Orazio
  - Riccardo Fogli

entries:
  - Roby
  - Battaglia
  - Dodi
  - Canzian
  - Red
  - D'Orazio
  - Stefano
  - Riccardo
  - Valerio Negrini
  - Negrini
