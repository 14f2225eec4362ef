format: 3
clue: È duro
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose dure al tatto]
within: [cosa]

familiar:
  - sasso
  - roccia
  - ferro
  - diamante
  - muro
  - legno
  - marmo
  - cemento
  - osso
  - mattone

entries:
  - pietra
  - acciaio
  - granito
  - titanio
  - bronzo
  - metallo
  - vetro
  - ghiaccio
  - asfalto
  - pavimento
  - piastrella
  - tavolo
  - porta
  - tronco
  - bastone
  - martello
  - incudine
  - chiodo
  - bullone
  - chiave
  - moneta
  - pentola
  - casco
  - elmo
  - armatura
  - scudo
  - cassaforte
  - biglia
  - boccia
  - palla da bowling
  - dente
  - cranio
  - testa
  - unghia
  - corno
  - zoccolo
  - guscio
  - conchiglia
  - carapace
  - noce
  - noce di cocco
  - nocciolo
  - mandorla
  - torrone
  - croccante
  - pane secco
  - crosta
  - scoglio
  - gesso
  - uovo sodo
