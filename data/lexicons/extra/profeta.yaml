format: 3
clue: È un profeta
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Profeti della Bibbia, Nomi di profeti]
within: [nome-maschile]

familiar:
  - Isaia
  - Geremia
  - Ezechiele
  - Daniele: {kind: storico}
  - Elia: {kind: storico}
  - Mosè: {kind: storico}
  - Giona

entries:
  - Eliseo
  - Samuele
  - Natan
  - Osea
  - Gioele
  - Amos
  - Abdia
  - Michea
  - Naum
  - Abacuc
  - Sofonia
  - Aggeo
  - Zaccaria
  - Malachia
  - Baruc
  - Giovanni Battista: {kind: storico}
  - Abramo

disputed:
  - Maometto
  - Gesù: {kind: storico}
  - Noè
