format: 3
clue: È un rapace
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Uccelli rapaci, Uccelli da preda, Uccelli predatori, Tipi di rapaci]
within: [animale]

familiar:
  - aquila
  - falco
  - gufo: {kind: uccello}
  - civetta: {kind: uccello}
  - avvoltoio
  - poiana
  - barbagianni
  - condor

entries:
  - falcone
  - falchetto
  - sparviero
  - nibbio
  - gheppio
  - astore
  - allocco: {kind: uccello}
  - assiolo
  - grifone: {kind: uccello}
  - gipeto
  - capovaccaio
  - biancone
  - albanella
  - lodolaio
  - smeriglio: {kind: uccello}
  - lanario
  - girfalco
  - grillaio
  - falco pellegrino
  - falco pescatore
  - falco di palude
  - pecchiaiolo
  - aquila reale
  - aquila di mare: {kind: uccello}
  - aquila calva
  - aquila del Bonelli
  - arpia: {kind: uccello}
  - gufo reale
  - gufo delle nevi
  - serpentario
  - caracara
  - urubù
  - bozzagro
  - aquila imperiale
  - aquila minore
  - aquila anatraia
  - aquila delle Filippine
  - nibbio reale
  - nibbio bruno
  - falco cuculo
  - falco della regina
  - falco sacro
  - poiana di Harris
  - avvoltoio monaco
  - gufo comune
  - gufo di palude
  - ulula

wrong:
  - corvo
  - gabbiano
  - pipistrello
