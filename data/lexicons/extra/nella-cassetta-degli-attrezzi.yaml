format: 3
clue: Si trova nella cassetta degli attrezzi
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
tails: [thing]
wordings: [Si mette nella cassetta degli attrezzi, Contenuto della cassetta degli attrezzi]
within: [cosa]

familiar:
  - martello
  - cacciavite
  - pinza
  - chiave inglese
  - chiodo
  - vite
  - metro
  - tenaglia: {kind: attrezzo}
  - trapano
  - bullone
  - brugola: {kind: attrezzo}

entries:
  - dado
  - rondella
  - tassello
  - livella
  - lima
  - raspa
  - seghetto
  - sega
  - taglierino
  - forbici
  - tronchese
  - pappagallo
  - cricchetto
  - bussola
  - chiave a tubo
  - avvitatore
  - punta
  - scalpello
  - punteruolo
  - spatola
  - morsetto
  - calibro
  - squadra
  - matita
  - cercafase
  - tester
  - spelafili
  - saldatore
  - nastro isolante
  - nastro adesivo
  - teflon
  - colla
  - silicone
  - carta vetrata
  - fil di ferro
  - spago
  - fascetta
  - guarnizione
  - gancio
  - torcia
  - guanti
  - occhiali protettivi
  - lubrificante
  - pennello
  - mazzuolo
  - rivettatrice
  - chiave
  - chiave fissa
  - cutter
  - pinzetta
  - cesoie
  - stagno
  - graffatrice
  - rivetto
  - raschietto
  - pialla
  - succhiello
  - mazzetta
  - punzone
  - morsa
  - filo a piombo
  - bolla
  - righello
  - pennarello
  - stucco
  - mastice
  - grasso
  - oliatore
  - straccio
  - spazzola
  - calamita
  - pila
  - fusibile
  - filo elettrico
  - corda
  - lametta
  - flessometro

wrong:
  - carriola
  - zappa
  - scala
  - betoniera
