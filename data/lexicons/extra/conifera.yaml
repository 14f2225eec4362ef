format: 3
clue: È una conifera
coverage: common
theme: piante
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Alberi aghifoglie, Aghifoglie, Alberi con gli aghi]
within: [pianta]

familiar:
  - pino
  - abete
  - larice
  - cipresso
  - cedro
  - sequoia

entries:
  - abete rosso
  - abete bianco
  - pino marittimo
  - pino domestico
  - pino silvestre
  - pino nero
  - pino d'Aleppo
  - pino loricato
  - cirmolo
  - mugo
  - cedro del Libano
  - ginepro
  - tasso
  - tuia
  - araucaria
  - douglasia
  - tsuga
  - metasequoia
  - criptomeria
  - tassodio
  - pino laricio
  - pino strobo
  - pino di Monterey
  - abete argentato
  - abete del Caucaso
  - abete dei Nebrodi
  - cedro dell'Atlante
  - sabina

wrong:
  - quercia
  - faggio
  - betulla
