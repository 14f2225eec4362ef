format: 3
clue: È un attrezzo del falegname
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Strumenti del falegname, Lo usa il falegname, Attrezzi per lavorare il legno]
within: [cosa]

familiar:
  - sega
  - martello
  - chiodi
  - pialla
  - scalpello
  - lima
  - trapano
  - carta vetrata
  - colla
  - metro
  - cacciavite

entries:
  - raspa
  - sgorbia
  - morsa
  - morsetto
  - squadra
  - matita
  - livella
  - tenaglia: {kind: attrezzo}
  - pinza
  - mazzuolo
  - seghetto
  - sega circolare
  - sega a nastro
  - saracco
  - traforo
  - troncatrice
  - levigatrice
  - fresa
  - tornio
  - avvitatore
  - succhiello
  - trivella
  - punteruolo
  - graffietto
  - compasso
  - calibro
  - ascia
  - accetta
  - viti
  - sparachiodi
  - pennello
  - vernice
  - stucco
  - spatola
  - banco
  - cavalletto
  - legno
  - pialletto
  - gattuccio
  - seghetto alternativo
  - fresatrice
  - piallatrice
  - pantografo
  - smerigliatrice
  - trapano a colonna
  - punta
  - strettoio
  - riga
  - graffatrice
  - taglierino
  - brugola
  - tassello
  - impregnante
  - cera
  - compressore
  - mola
  - goniometro
  - flessometro
