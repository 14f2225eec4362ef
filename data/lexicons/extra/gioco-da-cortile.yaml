format: 3
clue: È un gioco che i bambini fanno all'aperto
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Giochi all'aperto, Giochi da cortile, Giochi di strada, Giochi da fare all'aria aperta]
within: [gioco]

familiar:
  - nascondino
  - acchiapparella
  - campana
  - mosca cieca
  - un due tre stella
  - rubabandiera
  - palla prigioniera
  - palla avvelenata
  - strega comanda colore
  - girotondo
  - guardie e ladri
  - salto della corda
  - calcio

entries:
  - ce l'hai
  - corda
  - pallone
  - tiro alla fune
  - corsa con i sacchi
  - caccia al tesoro
  - quattro cantoni
  - lupo mangia frutta
  - regina reginella
  - sparviero: {kind: altro}
  - elastico
  - biglie
  - cavallina
  - schiaccia sette
  - palla rilanciata
  - pallavolo
  - basket
  - bocce
  - birilli
  - frisbee
  - aquilone
  - hula hoop
  - altalena
  - scivolo
  - gavettoni
  - staffetta
  - carriola
  - pentolaccia
  - trottola
  - lippa
  - telefono senza fili
  - belle statuine
  - gioco delle sedie
  - fazzoletto
  - volano
  - racchettoni
  - bolle di sapone
  - rialzo
  - torello
  - settimana: {kind: altro}
  - mondo: {kind: altro}
  - rimpiattino
  - palla
  - calcetto
  - tedesca: {kind: altro}
  - tennis
  - ping pong
  - badminton
  - corsa
  - cerchio
  - fionda
  - tappi
  - bicicletta
  - monopattino
  - pattini
  - skateboard
  - dondolo
  - giostra
  - arrampicarsi
  - ruzzola
