format: 3
clue: È una gara del decathlon
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Discipline del decathlon, Gare del decathlon, Specialità del decathlon, Prove del decathlon]

familiar:
  - salto in lungo: {aliases: [lungo]}
  - salto in alto: {aliases: [alto]}
  - salto con l'asta: {aliases: [asta]}
  - lancio del disco: {aliases: [disco]}
  - lancio del giavellotto: {aliases: [giavellotto]}
  - getto del peso: {aliases: [lancio del peso, peso]}
  - cento metri: {aliases: [cento metri piani]}

entries:
  - quattrocento metri: {aliases: [quattrocento metri piani]}
  - millecinquecento metri: {aliases: [millecinquecento]}
  - centodieci ostacoli: {aliases: [110 metri ostacoli, corsa a ostacoli, ostacoli]}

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
