format: 3
clue: È un personaggio del presepe
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Personaggi del presepe, Personaggi del presepio, Figure del presepe]

familiar:
  - Gesù Bambino
  - Maria
  - Giuseppe
  - bue
  - asinello
  - Re Magi
  - pastore
  - angelo
  - pecora

entries:
  - Bambinello: {kind: altro}
  - Madonna: {kind: altro}
  - San Giuseppe: {kind: altro}
  - asino: {kind: altro}
  - Gaspare
  - Melchiorre
  - Baldassarre
  - Benino
  - Erode
  - Arcangelo Gabriele
  - agnello
  - cammello
  - dromedario
  - pastorella
  - zampognaro
  - lavandaia
  - pescatore
  - fornaio
  - panettiere: {kind: altro}
  - fabbro
  - falegname
  - oste
  - locandiere: {kind: altro}
  - mugnaio
  - contadino
  - macellaio
  - arrotino
  - calzolaio
  - ciabattino: {kind: altro}
  - filatrice
  - soldato
  - centurione
  - dormiente
  - viandante
  - mendicante
  - pifferaio
  - suonatore
  - pescivendolo
  - fruttivendolo
  - vinaio
  - caldarrostaio
  - venditore
  - taglialegna
  - cacciatore
  - vasaio

disputed:
  - stella cometa
  - cane
  - capra
  - gallina
  - oca
