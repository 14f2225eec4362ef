format: 3
clue: È un sempreverde
coverage: partial
theme: piante
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Piante sempreverdi]
within: [pianta]

familiar:
  - pino
  - abete
  - cipresso
  - olivo
  - alloro
  - magnolia
  - agrifoglio
  - leccio

entries:
  - cedro
  - sequoia
  - tasso
  - ginepro
  - tuia
  - araucaria
  - cirmolo
  - mugo
  - sughera
  - eucalipto
  - palma
  - arancio
  - limone
  - mandarino
  - carrubo
  - corbezzolo
  - mimosa
  - oleandro
  - bosso
  - mirto
  - lentisco
  - camelia
  - rododendro
  - edera
  - rosmarino
  - pitosforo
  - lauroceraso
  - ficus
  - canfora
  - vischio
  - pungitopo
  - pino marittimo
  - pino silvestre
  - abete rosso
  - abete bianco
  - douglasia
  - tsuga
  - criptomeria
  - cedro del Libano
  - pompelmo
  - bergamotto
  - chinotto
  - kumquat
  - avocado
  - mango
  - cacao
  - caffè
  - feijoa
  - cycas
  - yucca
  - agave
  - bambù
  - cisto
  - erica

wrong:
  - larice
  - faggio
  - pioppo
  - betulla
