format: 3
clue: È un albero sempreverde
coverage: partial
theme: piante
difficulty: hard
source: model-written
wordings: [Alberi sempreverdi, Alberi che non perdono le foglie]
within: [pianta]

familiar:
  - pino
  - abete
  - cipresso
  - olivo
  - alloro
  - magnolia
  - leccio
  - palma

entries:
  - agrifoglio
  - cedro
  - sequoia
  - tasso
  - ginepro
  - tuia
  - araucaria
  - cirmolo
  - sughera
  - eucalipto
  - arancio
  - limone
  - mandarino
  - pompelmo
  - bergamotto
  - chinotto
  - carrubo
  - corbezzolo
  - mimosa
  - ficus
  - canfora
  - pino marittimo
  - pino silvestre
  - abete rosso
  - abete bianco
  - douglasia
  - cedro del Libano
  - avocado
  - mango

disputed:
  - oleandro
  - bosso
  - mirto
  - camelia
  - mugo
  - lauroceraso
  - nespolo
