format: 3
clue: È una pentola o una padella
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Tipi di pentole, Pentolame, Recipienti per cucinare, Pentole]
within: [cosa]

familiar:
  - pentola
  - padella
  - tegame
  - pentolino
  - casseruola
  - pentola a pressione
  - teglia
  - wok

entries:
  - pentolone
  - tegamino
  - padellino
  - paiolo
  - calderone
  - marmitta
  - pignatta
  - bistecchiera
  - piastra
  - griglia
  - pirofila
  - tortiera
  - stampo
  - leccarda
  - rostiera
  - pesciera
  - asparagiera
  - pastaiola
  - vaporiera
  - bollitore
  - bollilatte
  - bricco
  - crepiera
  - saltapasta
  - friggitrice
  - cocotte
  - terrina
  - coccio
  - tajine
  - testo
  - paellera
  - cuscussiera
  - antiaderente
  - padellone
  - placca
  - ruoto
  - slow cooker
