format: 3
clue: È un attrezzo dell'idraulico
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Strumenti dell'idraulico, Lo usa l'idraulico]
within: [cosa]

familiar:
  - chiave inglese
  - pinza
  - tubo
  - sturalavandini
  - cacciavite
  - guarnizione
  - pappagallo

entries:
  - ventosa
  - giratubi
  - tagliatubi
  - piegatubi
  - filiera
  - canapa
  - teflon
  - silicone
  - mastice
  - cannello
  - saldatore
  - stagno
  - sonda
  - seghetto
  - martello
  - scalpello
  - trapano
  - lima
  - brugola: {kind: attrezzo}
  - metro
  - livella
  - manometro
  - pompa
  - morsa
  - raccordo
  - valvola
  - rubinetto
  - sifone
  - flessibile: {kind: attrezzo}
  - fascetta
  - secchio
  - torcia
  - guanti
  - chiave
  - chiave a tubo
  - tenaglia
  - cesoia
  - taglierino
  - avvitatore
  - smerigliatrice
  - saldatrice
  - molla
  - stoppa
  - colla
  - sigillante
  - manicotto
  - giunto
  - gomito
  - bullone
  - vite
  - calibro
  - straccio
  - cassetta degli attrezzi
  - tronchese
