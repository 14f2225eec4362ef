format: 2
clue: È una parola della pallavolo
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Termini della pallavolo, Ha a che fare con la pallavolo, Termini del volley]

familiar:
  - schiacciata
  - bagher
  - palleggio
  - battuta
  - muro
  - rete
  - set
  - alzata
  - palla

entries:
  - servizio
  - ricezione
  - difesa
  - attacco
  - pallonetto
  - ace
  - invasione
  - rotazione
  - libero
  - palleggiatore
  - opposto
  - centrale
  - schiacciatore
  - tie-break
  - time-out
  - punto
  - fallo
  - doppia
  - trattenuta
  - tuffo
  - veloce
  - pipe
  - diagonale
  - parallela
  - cambio palla
  - asta
  - ginocchiere
  - arbitro
  - campo
  - match point
  - mani out
  - banda
  - martello: {kind: altro}
  - capitano
  - allenatore
  - squadra
  - pallone
  - antenna
  - nastro
  - zona
  - salto
  - rincorsa
  - tocco
  - appoggio
  - copertura
  - pancake
  - murata
  - out
  - break
  - cambio
  - sostituzione
  - scambio
  - palestra
