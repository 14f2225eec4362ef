format: 3
clue: È una parte dell'orologio
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Componenti dell'orologio, Pezzi dell'orologio]
within: [cosa]

familiar:
  - lancetta
  - quadrante
  - cinturino
  - numeri
  - pila
  - ingranaggio
  - vetro
  - cassa

entries:
  - batteria
  - corona
  - ghiera
  - lunetta
  - fondello
  - fibbia
  - chiusura
  - bracciale
  - maglia
  - ansa
  - datario
  - indice
  - pulsante
  - display
  - molla
  - bilanciere
  - scappamento
  - spirale
  - bariletto
  - rotore
  - rotella
  - rubino
  - quarzo
  - movimento
  - meccanismo
  - pendolo
  - peso
  - cucù
  - suoneria
  - catena
  - perno
  - cifre
  - tacche
  - sfera
  - schermo
  - cronografo
  - calendario
  - fasi lunari
  - tourbillon
  - ancora
  - ruota
  - pignone
  - platina
  - oscillatore
  - calibro
  - passante
  - guarnizione
  - chiavetta
  - campanello
  - contrappeso
