format: 2
clue: Si trova nel presepe
coverage: partial
theme: svago
difficulty: hard
source: model-written
tails: [thing]
wordings: [Personaggi del presepe, Statuine del presepe, Nel presepio]

familiar:
  - Gesù Bambino
  - Maria
  - Giuseppe
  - bue
  - asinello
  - Re Magi
  - pastore
  - pecora
  - angelo
  - stella cometa
  - capanna

entries:
  - Bambinello
  - Madonna
  - San Giuseppe
  - grotta
  - mangiatoia
  - muschio
  - paglia
  - cammello
  - agnello
  - Gaspare
  - Melchiorre
  - Baldassarre
  - zampognaro
  - lavandaia
  - pescatore
  - fornaio
  - fabbro
  - falegname
  - oste
  - mugnaio
  - contadino
  - Benino
  - gallina
  - oca
  - cane
  - capra
  - pozzo
  - mulino
  - ponte
  - ruscello
  - laghetto
  - fontana
  - palma
  - casetta
  - fuoco
  - luci
  - stalla
  - oro
  - incenso
  - mirra
  - maiale
  - cavallo
  - macellaio
  - arrotino
  - calzolaio
  - filatrice
  - soldato
  - Erode
  - castello
  - osteria
  - cascata
  - montagna
  - cielo stellato
  - neve
  - sughero
  - ghiaia
