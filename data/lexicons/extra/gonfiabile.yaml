format: 3
clue: È gonfiabile
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose gonfiabili, Oggetti gonfiabili]
within: [cosa]

familiar:
  - palloncino
  - pallone
  - materassino
  - salvagente
  - bracciolo
  - canotto
  - piscina
  - ciambella

entries:
  - palla
  - ruota
  - gomma
  - pneumatico
  - gommone
  - camera d'aria
  - airbag
  - cuscino
  - castello
  - mongolfiera
  - dirigibile
  - giubbotto di salvataggio
  - zattera
  - SUP
  - materasso
  - boa
  - canoa
  - kayak
  - scivolo
  - poltrona
  - tenda
  - pupazzo
  - fenicottero
  - unicorno
