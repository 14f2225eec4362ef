format: 2
clue: È un'isola delle Canarie
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Isole dell'arcipelago delle Canarie]

familiar:
  - Tenerife
  - Gran Canaria
  - Lanzarote
  - Fuerteventura

entries:
  - La Palma
  - La Gomera
  - Gomera
  - El Hierro
  - Hierro
  - La Graciosa
  - Lobos
  - Alegranza
