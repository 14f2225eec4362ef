format: 3
clue: È un uccello migratore
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Uccelli che migrano, Uccelli di passo]
within: [animale]

familiar:
  - rondine
  - cicogna
  - gru: {kind: uccello}
  - oca: {kind: uccello}
  - anatra: {kind: uccello}
  - fenicottero
  - airone
  - rondone
  - cuculo

entries:
  - balestruccio
  - usignolo
  - upupa
  - gruccione
  - quaglia: {kind: uccello}
  - tortora: {kind: uccello}
  - storno: {kind: uccello}
  - tordo
  - allodola
  - beccaccia
  - colombaccio
  - cigno: {kind: uccello}
  - germano reale
  - alzavola
  - marzaiola
  - sterna
  - pettirosso
  - capinera
  - fringuello
  - lucherino
  - rigogolo
  - codirosso
  - averla
  - assiolo
  - nibbio
  - falco
  - biancone
  - pellicano
  - cormorano
  - albatro
  - pavoncella
  - piviere
  - ibis
  - cavaliere d'Italia
  - colibrì
  - topino
  - torcicollo
  - succiacapre
  - ghiandaia marina
  - pigliamosche
  - balia nera
  - beccafico
  - sterpazzola
  - luì
  - cannaiola
  - cannareccione
  - culbianco
  - stiaccino
  - cutrettola
  - ballerina
  - prispolone
  - pispola
  - ortolano
  - peppola
  - cesena
  - regolo
  - frosone
  - fanello
  - poiana
  - spatola
