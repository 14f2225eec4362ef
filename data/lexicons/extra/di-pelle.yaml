format: 3
clue: È fatto di pelle
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Oggetti di cuoio, È di pelle o di cuoio, Articoli di pelletteria, Oggetti in pelle]
within: [cosa]

familiar:
  - borsa
  - cintura
  - scarpe
  - portafoglio
  - giacca
  - stivali
  - guanti
  - divano
  - sella

entries:
  - giubbotto
  - poltrona
  - sedile
  - volante
  - pouf
  - valigia
  - valigetta
  - cartella
  - zaino
  - borsello
  - marsupio
  - portamonete
  - portachiavi
  - portadocumenti
  - astuccio
  - agenda
  - copertina
  - cinturino
  - bracciale
  - pantaloni
  - gonna
  - gilet
  - chiodo
  - montone
  - cappello
  - sandali
  - mocassini
  - suola
  - pallone
  - guantoni
  - guinzaglio
  - collare
  - briglie
  - redini
  - frusta
  - fondina
  - fodero
  - faretra
  - tamburo
  - otre
  - pergamena
