format: 3
clue: È un animale del circo
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
within: [animale]

familiar:
  - leone: {kind: animale}
  - tigre
  - elefante
  - cavallo: {kind: animale}
  - foca
  - scimmia
  - orso: {kind: animale}
  - cane
  - cammello: {kind: animale}

entries:
  - pony
  - zebra: {kind: animale}
  - giraffa: {kind: animale}
  - lama: {kind: animale}
  - dromedario
  - ippopotamo
  - rinoceronte
  - pantera
  - leopardo
  - otaria
  - scimpanzé
  - pappagallo: {kind: animale}
  - colomba
  - coniglio: {kind: animale}
  - serpente
  - pitone
  - coccodrillo: {kind: animale}
  - struzzo
  - canguro
  - barboncino
  - capra
  - asino: {kind: animale}
  - pulce
  - leonessa
  - puma
  - giaguaro
  - ghepardo
  - orso polare
  - orango
  - babbuino
  - macaco
  - gatto
  - maiale
  - oca
  - alpaca
