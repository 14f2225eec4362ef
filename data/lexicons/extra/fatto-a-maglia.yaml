format: 3
clue: È fatto a maglia
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose fatte a maglia, Lavori a maglia, Si fa ai ferri]
within: [cosa]

familiar:
  - maglione
  - sciarpa
  - guanto
  - cappello
  - coperta
  - calzino

entries:
  - berretto
  - calze
  - cardigan
  - pullover
  - golf
  - dolcevita
  - gilet
  - maglia
  - gonna
  - vestito
  - poncho
  - scialle
  - mantella
  - scaldacollo
  - scaldamuscoli
  - passamontagna
  - cuffia
  - muffole
  - babbucce
  - plaid
  - pupazzo
  - presina
  - stola
  - fascia
  - scarpine
  - tutina
  - copertina
  - borsa
  - coprispalle

disputed:
  - centrino
