format: 3
clue: È uno strumento ad arco
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
tails: [size, free]
wordings: [Archi, Strumenti che si suonano con l'archetto]
within: [strumento-musicale]

familiar:
  - violino
  - viola
  - violoncello
  - contrabbasso

entries:
  - viola da gamba
  - viola d'amore
  - violone
  - ribeca
  - viella
  - erhu
  - lira da braccio
  - violino elettrico

disputed:
  - lira
  - ghironda
  - sega musicale
