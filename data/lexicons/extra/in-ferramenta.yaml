format: 3
clue: Si compra in ferramenta
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose in ferramenta, Articoli di ferramenta]
within: [cosa]

familiar:
  - chiodo
  - vite
  - martello
  - cacciavite
  - bullone
  - trapano
  - pinza
  - chiave
  - lucchetto
  - vernice
  - sega

entries:
  - dado
  - rondella
  - tassello
  - rivetto
  - gancio
  - staffa
  - cerniera
  - maniglia
  - pomello
  - serratura
  - chiavistello
  - catena
  - corda
  - spago
  - fil di ferro
  - molla
  - rete
  - chiave inglese
  - brugola: {kind: attrezzo}
  - tenaglia: {kind: attrezzo}
  - lima
  - scalpello
  - taglierino
  - forbici
  - metro
  - livella
  - avvitatore
  - punta
  - morsa
  - carta vetrata
  - colla
  - silicone
  - stucco
  - nastro isolante
  - fascetta
  - pennello
  - rullo
  - spatola
  - acquaragia
  - lubrificante
  - guarnizione
  - tubo
  - rubinetto
  - lampadina
  - presa
  - spina
  - prolunga
  - cavo
  - pile
  - torcia
  - scala
  - secchio
  - guanti
  - pala: {kind: attrezzo}
  - rastrello
  - carriola
  - calamita
