format: 3
clue: Salta
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Saltella, Balza, Fa i salti, Fa i balzi, Si muove saltando, Si muove a salti, Si muove a balzi, Si muove saltellando, Si sposta saltando, Si sposta a salti, Si sposta a balzi, Si sposta saltellando, È capace di saltare, È in grado di saltare, È saltellante, Salta in alto]

familiar:
  - canguro
  - rana: {kind: animale}
  - coniglio: {kind: animale}
  - grillo
  - cavalletta
  - lepre: {kind: animale}
  - pulce
  - rospo
  - gatto: {kind: animale}
  - cavallo: {kind: animale}
  - delfino: {kind: animale}
  - bambino: {kind: altro}

entries:
  - raganella: {kind: animale}
  - locusta
  - wallaby
  - gazzella
  - antilope
  - impala
  - cervo: {kind: animale}
  - capriolo
  - daino
  - camoscio
  - stambecco
  - capra
  - agnello
  - scoiattolo
  - scimmia
  - lemure
  - gerbillo
  - cane
  - volpe: {kind: animale}
  - tigre
  - leone: {kind: animale}
  - puma
  - leopardo
  - passero
  - merlo
  - salmone
  - pesce volante
  - orca
  - balena
  - ragno saltatore
  - atleta
  - ginnasta
  - ballerino: {kind: altro}
  - acrobata
  - tuffatore: {kind: altro}
  - pallavolista
  - portiere
  - paracadutista
  - uomo: {kind: animale}
  - molla
  - popcorn
  - tappo
  - ranocchio
  - leprotto
  - lince
  - ghepardo
  - giaguaro
  - pantera
  - lupo
  - gnu
  - muflone
  - alce
  - renna
  - pony
  - puledro
  - gibbone
  - cincillà
  - topo
  - pettirosso
  - gazza
  - pinguino
  - manta
  - trota
  - saltatore
  - ostacolista
  - cestista
  - calciatore
  - pattinatore
  - sciatore
  - saltimbanco
  - stuntman
  - Tigro
  - Super Mario
  - scimpanzé

disputed:
  - palla
  - pallone
  - pallina
  - corrente
  - pecora: {kind: animale}

wrong:
  - lumaca
  - tartaruga: {kind: animale}
  - elefante
