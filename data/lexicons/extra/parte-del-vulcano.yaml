format: 3
clue: È una parte del vulcano
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Elementi del vulcano, Parole del vulcano, Struttura del vulcano]

familiar:
  - cratere
  - lava
  - magma
  - camino
  - cono
  - camera magmatica

entries:
  - bocca
  - condotto
  - caldera
  - cratere secondario
  - camino laterale
  - edificio vulcanico
  - colata
  - cenere
  - lapillo
  - fumarola
  - serbatoio magmatico
  - fianco
  - cima
  - pendice
  - bomba vulcanica
  - gas
  - nube: {kind: altro}
  - fumo
  - cono secondario
  - versante
  - vetta

disputed:
  - roccia
