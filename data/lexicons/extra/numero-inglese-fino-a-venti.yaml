format: 3
clue: È un numero in inglese da uno a venti
coverage: complete
theme: parole
difficulty: hard
source: model-written
inflect: none
wordings: [Numeri in inglese da uno a venti, Numeri in inglese da 1 a 20, Numeri inglesi fino a venti]

familiar:
  - one
  - two
  - three
  - four
  - five
  - six
  - seven
  - eight
  - nine
  - ten

entries:
  - eleven
  - twelve
  - thirteen
  - fourteen
  - fifteen
  - sixteen
  - seventeen
  - eighteen
  - nineteen
  - twenty
