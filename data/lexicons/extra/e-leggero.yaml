format: 2
clue: È leggero
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Pesa poco]

familiar:
  - piuma
  - foglia
  - palloncino
  - foglio
  - bolla di sapone
  - farfalla
  - aria
  - nuvola
  - cotone
  - capello

entries:
  - carta
  - carta velina
  - fazzoletto
  - tovagliolo
  - coriandolo
  - francobollo
  - banconota
  - petalo
  - fiore
  - soffione
  - polline
  - seme
  - paglia
  - polvere
  - cenere
  - fumo
  - vapore
  - elio
  - fiocco di neve
  - goccia
  - schiuma
  - ragnatela
  - filo
  - velo
  - seta
  - tulle
  - foulard
  - nastro
  - ovatta
  - spugna
  - polistirolo
  - sughero
  - gommapiuma
  - aquilone
  - pallina da ping pong
  - volano
  - cannuccia
  - stuzzicadenti
  - fiammifero
  - ago
  - spillo
  - bottone
  - matita
  - penna
  - sacchetto
  - zucchero filato
  - popcorn
  - meringa
  - ostia
  - briciola
  - formica
  - zanzara
  - mosca
  - libellula
  - colibrì
  - alluminio
