format: 3
clue: È un tipo di carne
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Carni, Nomi di carni, Carni che si mangiano]
within: [cibo]

familiar:
  - pollo
  - manzo
  - maiale
  - vitello
  - tacchino
  - agnello
  - coniglio
  - cavallo
  - cinghiale

entries:
  - anatra
  - oca
  - faraona
  - quaglia
  - fagiano
  - piccione
  - pernice
  - cappone
  - gallina
  - struzzo
  - capretto
  - capra
  - pecora
  - montone
  - castrato
  - abbacchio
  - bue
  - mucca
  - vitellone
  - scottona
  - bufalo
  - asino
  - puledro
  - cervo
  - capriolo
  - daino
  - camoscio
  - lepre
  - renna
  - bisonte
  - canguro
  - angus
  - chianina
  - fassona
  - wagyu
  - Kobe
  - carne bianca
  - carne rossa
  - selvaggina
  - cacciagione
  - bovina
  - suina: {kind: altro}
  - ovina
  - equina
  - pollame
  - macinata
  - maialino
  - porcello
  - galletto
  - pollastra
  - beccaccia
  - starna
  - tordo
  - colombaccio
  - germano reale
  - muflone
  - stambecco
  - alce
  - orso
  - cammello
  - lama
  - yak

disputed:
  - bistecca
  - salsiccia
  - hamburger
  - filetto
  - cotoletta
  - arrosto
  - costine
  - prosciutto
  - würstel
  - fiorentina
  - polpetta
  - spezzatino
  - braciola
  - salame: {kind: carne}
