format: 3
clue: È selvaggina
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Selvaggina, Cacciagione, Tipi di selvaggina, Carni di selvaggina]
within: [animale]

familiar:
  - cinghiale: {kind: animale}
  - cervo: {kind: animale}
  - lepre: {kind: animale}
  - fagiano
  - capriolo
  - quaglia: {kind: animale}
  - anatra: {kind: animale}

entries:
  - daino
  - camoscio
  - muflone
  - stambecco
  - alce
  - renna: {kind: animale}
  - coniglio selvatico
  - pernice
  - starna
  - coturnice
  - beccaccia
  - beccaccino
  - tordo
  - allodola
  - colombaccio
  - piccione
  - tortora
  - germano reale
  - alzavola
  - folaga
  - oca selvatica
  - gallo cedrone
  - coniglio
  - pernice rossa
  - pernice bianca
  - fagiano di monte
  - francolino
  - merlo
  - cesena
  - pavoncella
  - piviere
  - frullino
  - marzaiola
  - fischione
