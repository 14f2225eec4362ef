format: 2
clue: È un punto cardinale
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [I quattro punti cardinali, Direzioni della bussola, Punti della bussola]

familiar:
  - nord
  - sud
  - est
  - ovest

entries:
  - settentrione
  - meridione
  - mezzogiorno
  - oriente
  - levante
  - occidente
  - ponente
  - nord-est
  - nord-ovest
  - sud-est
  - sud-ovest

disputed:
  - tramontana
  - mezzanotte
  - ostro
