format: 3
clue: È una specialità dell'atletica leggera
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Discipline dell'atletica, Gare di atletica leggera, Specialità di atletica, Discipline dell'atletica leggera]

familiar:
  - salto in alto
  - salto in lungo
  - cento metri
  - maratona
  - staffetta
  - salto con l'asta
  - lancio del peso
  - lancio del disco
  - lancio del giavellotto
  - corsa a ostacoli
  - corsa

entries:
  - alto
  - lungo
  - asta
  - peso
  - disco
  - salto triplo
  - triplo
  - lancio del martello
  - martello
  - marcia
  - duecento metri
  - quattrocento metri
  - ottocento metri
  - millecinquecento metri
  - cinquemila metri
  - diecimila metri
  - sessanta metri
  - siepi
  - "3000 siepi"
  - "110 ostacoli"
  - "400 ostacoli"
  - mezza maratona
  - corsa campestre
  - cross
  - decathlon
  - eptathlon
  - pentathlon
  - mezzofondo
  - fondo: {kind: sport}
  - velocità
  - sprint
  - vortex
  - corsa in montagna
  - miglio
  - salto
  - lancio
