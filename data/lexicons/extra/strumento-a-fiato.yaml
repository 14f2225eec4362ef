format: 3
clue: È uno strumento a fiato
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
tails: [size, free]
wordings: [Strumenti musicali a fiato, Fiati, Aerofoni, Strumenti in cui si soffia]
within: [strumento-musicale]

familiar:
  - flauto
  - tromba
  - sassofono
  - clarinetto
  - trombone
  - oboe
  - armonica
  - corno
  - fagotto
  - tuba
  - cornamusa

entries:
  - basso tuba
  - flauto dolce
  - flauto traverso
  - flauto di Pan
  - ottavino
  - piffero
  - zufolo
  - ocarina
  - zampogna
  - ciaramella
  - launeddas
  - corno inglese
  - corno francese
  - corno delle Alpi
  - controfagotto
  - clarinetto basso
  - clarino
  - cornetta
  - flicorno
  - eufonio
  - bombardino
  - susafono
  - didgeridoo
  - melodica
  - diamonica
  - clavietta
  - bombarda
  - chiarina
  - piva
  - duduk
  - shofar
  - trombetta

disputed:
  - organo
  - fisarmonica
  - organetto
  - kazoo
  - fischietto
  - vuvuzela
  - armonium
  - scacciapensieri
