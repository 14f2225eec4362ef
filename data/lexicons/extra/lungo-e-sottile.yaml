format: 3
clue: È lungo e sottile
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose lunghe e sottili, Oggetti lunghi e sottili]

familiar:
  - spaghetto
  - filo
  - matita
  - ago
  - capello
  - grissino
  - cannuccia
  - corda
  - serpente
  - bastone
  - penna

entries:
  - pennello
  - righello
  - bacchetta
  - stuzzicadenti
  - spiedino
  - spillo
  - chiodo
  - fiammifero
  - ferro da calza
  - spago
  - laccio
  - nastro
  - cavo
  - tubo
  - lenza
  - canna da pesca
  - canna
  - bambù
  - stelo
  - filo d'erba
  - ramo
  - palo
  - asta
  - antenna
  - lancia
  - giavellotto
  - freccia
  - spada
  - frusta
  - manico di scopa
  - candela
  - sigaretta
  - cintura
  - asparago
  - fagiolino
  - bucatino
  - tagliatella
  - baguette
  - verme
  - lombrico
  - anguilla
  - pelo
