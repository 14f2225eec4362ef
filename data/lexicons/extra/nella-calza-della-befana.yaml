format: 3
clue: Si trova nella calza della Befana
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [thing]
wordings: [Nella calza della Befana, Cose che porta la Befana, Si mette nella calza della Befana]

familiar:
  - carbone
  - caramella
  - cioccolatino
  - mandarino
  - torrone
  - lecca-lecca
  - biscotto
  - giocattolo
  - noce
  - dolci

entries:
  - cioccolato
  - monete di cioccolato
  - ovetto
  - barretta
  - gianduiotto
  - torroncino
  - confetto
  - liquirizia
  - marshmallow
  - gomma da masticare
  - merendina
  - wafer
  - croccante
  - dolcetto
  - Kinder
  - arancia
  - mela
  - frutta secca
  - nocciola
  - arachide
  - mandorla
  - fichi secchi
  - aglio
  - cipolla
  - cenere
  - regalo
  - sorpresa
  - soldi
  - figurine
  - peluche
