format: 3
clue: È un uccello che non vola
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Uccelli incapaci di volare]
within: [animale]

familiar:
  - struzzo
  - pinguino: {kind: uccello}
  - gallina: {kind: uccello}
  - kiwi: {kind: uccello}
  - emù

entries:
  - casuario
  - nandù
  - dodo
  - kakapo
  - moa
  - takahe
  - weka
  - alca impenne
  - cormorano delle Galapagos
  - pollo: {kind: uccello}
  - gallo: {kind: uccello}

disputed:
  - tacchino: {kind: uccello}
  - pavone: {kind: uccello}
  - pulcino
  - oca: {kind: uccello}
  - faraona: {kind: uccello}
  - papera: {kind: uccello}
  - anatra: {kind: uccello}
  - cappone: {kind: uccello}
  - kagu

wrong:
  - aquila
  - rondine
  - gabbiano
