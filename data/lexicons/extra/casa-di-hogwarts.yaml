format: 2
clue: È una casa di Hogwarts
coverage: complete
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Casate di Hogwarts, Case di Harry Potter, Casate di Harry Potter]

familiar:
  - Grifondoro
  - Serpeverde
  - Corvonero
  - Tassorosso

entries:
  - Gryffindor
  - Slytherin
  - Ravenclaw
  - Pecoranera
  - Hufflepuff
