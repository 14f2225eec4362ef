format: 3
clue: È un'attività all'aperto
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Cose che si fanno all'aria aperta, Si fa all'aperto, Attività outdoor]

familiar:
  - passeggiare
  - correre
  - andare in bicicletta
  - picnic
  - calcio
  - campeggio
  - giardinaggio
  - pesca
  - trekking
  - nascondino: {kind: altro}

entries:
  - passeggiata
  - corsa
  - ciclismo
  - pescare
  - camminare
  - giocare
  - nuotare
  - sciare
  - pattinare
  - escursione
  - arrampicata
  - alpinismo
  - jogging
  - equitazione
  - golf
  - tennis
  - padel: {kind: altro}
  - pallavolo: {kind: altro}
  - basket: {kind: altro}
  - rugby
  - bocce
  - frisbee
  - skateboard
  - surf
  - vela
  - canoa
  - rafting
  - parapendio
  - paracadutismo: {kind: altro}
  - tiro con l'arco: {kind: altro}
  - orienteering: {kind: altro}
  - caccia
  - caccia al tesoro
  - birdwatching
  - fotografia
  - yoga
  - ciaspolata
  - slittino
  - grigliata
  - barbecue
  - falò
  - vendemmia
  - raccogliere funghi
  - prendere il sole
  - guardare le stelle
  - far volare l'aquilone
  - altalena
  - zappare
