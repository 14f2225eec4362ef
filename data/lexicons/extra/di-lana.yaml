format: 3
clue: È fatto di lana
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose fatte a maglia]
within: [cosa]

familiar:
  - maglione
  - sciarpa
  - guanti
  - cappello
  - coperta
  - calzini
  - gomitolo
  - cappotto

entries:
  - berretto
  - calze
  - cardigan
  - pullover
  - golf
  - dolcevita
  - gilet
  - maglia
  - canottiera
  - giacca
  - pantaloni
  - gonna
  - kilt
  - vestito
  - poncho
  - scialle
  - mantella
  - scaldacollo
  - scaldamuscoli
  - passamontagna
  - cuffia
  - muffole
  - calzamaglia
  - babbucce
  - pantofole
  - plaid
  - tappeto
  - moquette
  - arazzo
  - materasso
  - cuscino
  - pompon: {kind: indumento}
  - matassa
  - filo
  - feltro
  - pupazzo
  - presina
