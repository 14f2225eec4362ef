format: 3
clue: È un articolo di pelletteria
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Articoli di pelletteria, Si compra in pelletteria]
within: [cosa]

familiar:
  - borsa
  - cintura
  - portafoglio
  - valigia
  - guanto
  - zaino
  - portachiavi

entries:
  - valigetta
  - cartella
  - borsello
  - marsupio
  - portamonete
  - portadocumenti
  - astuccio
  - agenda
  - cinturino
  - borsetta
  - borsone
  - tracolla
  - pochette
  - ventiquattrore
  - borsellino
  - portacarte
  - custodia
  - sottomano
  - trolley
  - beauty case
  - portaocchiali

disputed:
  - giacca
  - scarpe
  - stivale
  - sella
  - guinzaglio
