format: 2
clue: È un tipo di nodo
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Nodi, Nomi di nodi]

familiar:
  - nodo semplice
  - scorsoio
  - fiocco
  - gassa d'amante
  - nodo piano
  - nodo Savoia
  - nodo da marinaio
  - doppio nodo

entries:
  - parlato
  - barcaiolo
  - mezzo barcaiolo
  - bandiera
  - scotta
  - margherita
  - bocca di lupo
  - mezzo collo
  - cappuccino
  - inglese
  - del pescatore
  - galloccia
  - pugno di scimmia
  - Prusik
  - Machard
  - Windsor
  - mezzo Windsor
  - della cravatta
  - cappio
  - gordiano
  - del chirurgo
  - vaccaio
