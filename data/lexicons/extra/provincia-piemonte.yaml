format: 3
clue: È una provincia del Piemonte
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province piemontesi, Capoluoghi di provincia del Piemonte]

familiar:
  - Torino
  - Cuneo
  - Asti
  - Alessandria
  - Novara
  - Vercelli
  - Biella
  - Verbano-Cusio-Ossola

entries:
  - Verbania
  - Verbano: {kind: altro}
