format: 3
clue: È un sempreverde
coverage: partial
theme: piante
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Alberi sempreverdi, Piante sempreverdi, Alberi che non perdono le foglie]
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

wrong:
  - larice
  - faggio
  - pioppo
  - betulla
