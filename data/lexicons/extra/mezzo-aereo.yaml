format: 3
clue: È un mezzo che vola
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Mezzi aerei, Velivoli, Mezzi di trasporto aereo, Veicoli volanti, Aeromobili, Mezzi di trasporto che volano]
within: [cosa]

familiar:
  - aereo
  - elicottero
  - mongolfiera
  - dirigibile
  - deltaplano
  - aliante
  - razzo
  - jet
  - drone
  - astronave

entries:
  - idrovolante
  - biplano
  - triplano
  - monoplano
  - bimotore
  - ultraleggero
  - caccia
  - bombardiere
  - cacciabombardiere
  - cargo
  - aereo di linea
  - charter
  - jumbo
  - Boeing: {kind: altro}
  - Airbus: {kind: altro}
  - Concorde
  - Cessna
  - Piper
  - Canadair
  - Zeppelin
  - aerostato
  - pallone aerostatico
  - autogiro
  - convertiplano
  - parapendio
  - paramotore
  - paracadute
  - shuttle: {kind: velivolo}
  - navicella
  - navetta spaziale
  - eliambulanza
  - elisoccorso
  - aerotaxi
  - jetpack
  - disco volante
  - UFO

disputed:
  - missile
  - satellite
  - sonda
  - capsula
  - tappeto volante
  - scopa
  - slitta di Babbo Natale
  - tuta alare
  - aquilone
  - funivia
  - hovercraft
  - auto volante
