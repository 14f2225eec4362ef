format: 3
clue: È un tipo di clima
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Climi, Climi della Terra, Fasce climatiche]
within: [aggettivo]

familiar:
  - mediterraneo
  - tropicale
  - polare
  - temperato
  - equatoriale
  - desertico
  - continentale

entries:
  - oceanico
  - alpino
  - monsonico
  - arido
  - semiarido
  - subtropicale
  - subpolare
  - artico
  - subartico
  - atlantico
  - marittimo
  - montano
  - appenninico
  - padano
  - nivale
  - glaciale
  - steppico
  - umido
  - secco
  - mite
  - caldo
  - freddo
  - rigido
  - torrido
  - piovoso
