format: 1
clue: Si trova in biblioteca
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]

familiar:
  - libro
  - scaffale
  - bibliotecario
  - tavolo
  - sedia
  - computer
  - silenzio
  - enciclopedia
  - dizionario
  - rivista

entries:
  - romanzo
  - fumetto
  - atlante
  - manuale
  - saggio
  - fiaba
  - poesia
  - giornale
  - manoscritto
  - volume
  - tesi
  - audiolibro
  - DVD
  - CD
  - microfilm
  - mappa
  - mappamondo
  - catalogo
  - schedario
  - archivio
  - tessera
  - prestito
  - registro
  - timbro
  - etichetta
  - segnalibro
  - leggio
  - lampada
  - scala
  - carrello
  - bancone
  - scrivania
  - poltrona
  - libreria
  - fotocopiatrice
  - stampante
  - armadietto
  - sala lettura
  - studente
  - lettore
  - quaderno
  - penna
  - matita
  - polvere
