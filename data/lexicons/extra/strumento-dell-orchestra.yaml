format: 3
clue: È uno strumento dell'orchestra
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
tails: [size, free]
wordings: [Strumenti di un'orchestra sinfonica, Strumenti orchestrali]
within: [strumento-musicale]

familiar:
  - violino
  - viola
  - violoncello
  - contrabbasso
  - flauto
  - clarinetto
  - oboe
  - fagotto
  - tromba
  - trombone
  - corno
  - arpa
  - timpano
  - pianoforte

entries:
  - ottavino
  - flauto traverso
  - corno inglese
  - controfagotto
  - clarinetto basso
  - tuba
  - sassofono
  - piatti
  - grancassa
  - tamburo
  - rullante
  - triangolo
  - xilofono
  - glockenspiel
  - vibrafono
  - marimba
  - celesta
  - gong
  - campane tubolari
  - nacchere
  - tamburello
  - organo
  - clavicembalo

disputed:
  - chitarra
  - batteria
  - mandolino
