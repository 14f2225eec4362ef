format: 3
clue: Si compra surgelato
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [thing]
wordings: [Surgelati, Cibi surgelati, Si trova nel freezer, Cose nel congelatore, Alimenti congelati]
within: [cibo]

familiar:
  - gelato
  - bastoncini di pesce
  - piselli
  - pizza: {kind: cibo}
  - patatine
  - spinaci
  - minestrone
  - Sofficini: {kind: altro}
  - pesce: {kind: cibo}
  - ghiaccioli
  - ghiaccio
  - carne

entries:
  - merluzzo
  - platessa
  - salmone: {kind: cibo}
  - gamberi
  - calamari
  - polpo
  - frutti di mare
  - fagiolini
  - carciofi
  - broccoli
  - asparagi
  - funghi
  - verdure
  - soffritto
  - prezzemolo
  - frutti di bosco
  - crocchette
  - olive ascolane
  - cotolette
  - cordon bleu
  - nuggets
  - hamburger: {kind: cibo}
  - pollo: {kind: cibo}
  - polpette: {kind: cibo}
  - lasagne: {kind: cibo}
  - cannelloni
  - gnocchi: {kind: cibo}
  - paella
  - ragù
  - pane
  - cornetti
  - pasta sfoglia
  - torta gelato
  - sorbetto
  - semifreddo
  - nasello
  - sogliola
  - pesce spada
  - tonno
  - orata
  - halibut
  - pangasio
  - baccalà
  - seppie
  - cozze
  - vongole
  - surimi
  - carote
  - zucchine
  - cavolfiore
  - bietole
  - cicoria
  - friarielli
  - fave
  - fagioli
  - mais
  - edamame
  - zucca
  - peperoni
  - melanzane
  - cipolla
  - aglio
  - basilico
  - patate
  - purè
  - supplì
  - focaccia
