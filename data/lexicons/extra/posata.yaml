format: 3
clue: È una posata
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Tipi di posate, Posateria, Nomi di posate]
within: [cosa]

familiar:
  - forchetta
  - coltello
  - cucchiaio
  - cucchiaino
  - forchettina

entries:
  - coltellino
  - forchettone
  - cucchiaione
  - mestolo
  - coltello da pesce
  - coltello da burro
  - spalmaburro
  - coltello da bistecca
  - coltello da pane
  - coltello da formaggio
  - forchetta da dolce
  - forchetta da pesce
  - cucchiaino da caffè
  - paletta
  - bacchette
  - posate da insalata
  - coltello da frutta

disputed:
  - pinza
  - schiaccianoci
  - schiumarola
  - spatola
  - trinciapollo
  - trinciante
  - spiedino
  - frusta
  - stuzzicadenti
  - mestolino
  - ramaiolo: {kind: stoviglia}
  - cucchiaio di legno
