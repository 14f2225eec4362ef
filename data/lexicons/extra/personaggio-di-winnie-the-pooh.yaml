format: 3
clue: È un personaggio di Winnie the Pooh
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Winnie the Pooh, Abitanti del Bosco dei cento acri, Amici di Winnie the Pooh]
within: [personaggio-disney]

familiar:
  - Winnie the Pooh: {kind: personaggio}
  - Tigro
  - Pimpi
  - Ih-Oh
  - Tappo
  - Christopher Robin

entries:
  - Kanga
  - Ro
  - Uffa
  - Effy
  - De Castor
  - Darby
  - Buster
