format: 3
clue: Si fa in vacanza
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Attività delle vacanze, Si fa in ferie]

familiar:
  - nuotare
  - prendere il sole
  - dormire
  - viaggiare
  - riposare
  - leggere
  - passeggiare
  - giocare
  - fare foto
  - visitare musei
  - mangiare
  - sciare

entries:
  - fare il bagno
  - abbronzarsi
  - tuffarsi
  - rilassarsi
  - divertirsi
  - ballare
  - cantare
  - bere
  - uscire
  - camminare
  - correre
  - pedalare
  - pescare
  - remare
  - navigare
  - esplorare
  - scalare: {kind: altro}
  - campeggiare
  - volare
  - guidare
  - partire
  - prenotare
  - spendere
  - oziare
  - fare la valigia
  - fare shopping: {kind: altro}
  - fare amicizia
  - comprare souvenir
  - scrivere cartoline
  - castelli di sabbia
  - escursione
  - gita
  - trekking
  - snorkeling
  - immersione
  - surf
  - vela
  - canoa
  - beach volley
  - picnic
  - grigliata
  - falò
  - aperitivo
  - cruciverba: {kind: altro}
  - compiti
  - bagno
  - tuffi
  - passeggiata
  - pisolino
  - shopping
  - selfie
  - crociera
  - safari
  - campeggio
  - tour
  - pedalò
  - racchettoni
  - bocce
  - karaoke
  - sauna
  - terme
