format: 3
clue: È un pirata famoso
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Pirati famosi, Nomi di pirati, Pirati e corsari, Pirati celebri]

familiar:
  - Jack Sparrow
  - Capitan Uncino: {kind: personaggio}
  - Barbanera
  - Sandokan: {kind: personaggio}
  - Long John Silver
  - Corsaro Nero
  - Barbarossa

entries:
  - Francis Drake
  - Henry Morgan
  - Morgan
  - Capitan Kidd
  - Calico Jack
  - Anne Bonny
  - Mary Read
  - Bartholomew Roberts
  - Dragut
  - Barbossa
  - Davy Jones
  - Will Turner
  - Spugna
  - Capitan Flint
  - Yanez
  - Capitan Harlock: {kind: personaggio}
  - Luffy
  - Zoro
  - Shanks
  - Barbabianca
  - Gol D. Roger
