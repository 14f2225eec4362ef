format: 3
clue: È un vestito con i bottoni
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Vestiti con i bottoni, Indumenti con i bottoni, Capi di abbigliamento con i bottoni]
within: [capo-di-abbigliamento]

familiar:
  - camicia
  - giacca
  - cappotto
  - jeans
  - pigiama
  - grembiule
  - polo
  - impermeabile
  - cardigan
  - abito
  - bermuda
  - salopette

entries:
  - camicetta
  - pantaloni
  - pantaloncini
  - gilet
  - panciotto
  - blazer
  - giaccone
  - giubbotto
  - soprabito
  - trench
  - montgomery
  - parka
  - doppiopetto
  - smoking
  - frac
  - tailleur
  - completo
  - chemisier
  - gonna
  - camice
  - divisa
  - uniforme
  - tonaca
  - golfino
  - body
  - tutina
  - camicia da notte

disputed:
  - maglione
  - vestaglia
  - piumino
