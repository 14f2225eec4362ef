format: 3
clue: È una gara del decathlon
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Discipline del decathlon, Gare del decathlon, Specialità del decathlon, Prove del decathlon]

familiar:
  - salto in lungo
  - salto in alto
  - salto con l'asta
  - lancio del disco
  - lancio del giavellotto
  - getto del peso
  - cento metri

entries:
  - lungo: {kind: altro}
  - alto: {kind: altro}
  - asta: {kind: altro}
  - disco: {kind: altro}
  - peso: {kind: altro}
  - cento metri piani: {kind: altro}
  - quattrocento metri
  - quattrocento metri piani: {kind: altro}
  - millecinquecento metri
  - millecinquecento: {kind: altro}
  - centodieci ostacoli
  - "110 metri ostacoli": {kind: altro}
  - corsa a ostacoli: {kind: altro}
  - ostacoli: {kind: altro}

disputed:
  - corsa
  - mezzofondo
  - velocità

wrong:
  - lancio del martello
  - salto triplo
  - maratona
  - marcia
  - staffetta
  - nuoto
