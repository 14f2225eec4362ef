format: 2
clue: È un tipo di angolo
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Angoli, Angoli della geometria]

familiar:
  - retto
  - acuto
  - ottuso
  - piatto
  - giro

entries:
  - angolo retto
  - angolo acuto
  - angolo ottuso
  - angolo piatto
  - angolo giro
  - nullo
  - concavo
  - convesso
  - complementare
  - supplementare
  - esplementare
  - adiacente
  - consecutivo
  - opposto al vertice
  - interno
  - esterno
  - alterno
  - corrispondente
  - coniugato
  - diedro
