format: 3
clue: È un personaggio del presepe
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Personaggi del presepe, Personaggi del presepio, Figure del presepe]

familiar:
  - Gesù Bambino: {aliases: [Gesù, Bambinello]}
  - Maria: {aliases: [Madonna]}
  - Giuseppe: {aliases: [San Giuseppe]}
  - bue
  - asinello: {aliases: [asino]}
  - Re Magi: {aliases: [Magi]}
  - pastore
  - angelo
  - pecora

entries:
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
  - fornaio: {aliases: [panettiere]}
  - fabbro
  - falegname
  - oste: {aliases: [locandiere]}
  - mugnaio
  - contadino
  - macellaio
  - arrotino
  - calzolaio: {aliases: [ciabattino]}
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
