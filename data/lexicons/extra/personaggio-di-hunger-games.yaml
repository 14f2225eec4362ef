format: 2
clue: È un personaggio di Hunger Games
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Hunger Games]

familiar:
  - Katniss
  - Peeta
  - Gale
  - Haymitch
  - Presidente Snow

entries:
  - Prim
  - Effie
  - Rue
  - Cinna
  - Finnick
  - Johanna
  - Caesar Flickerman
  - Plutarch
  - Alma Coin
  - Cato
  - Clove
  - Thresh
  - Beetee
  - Mags
  - Annie
  - Seneca Crane
  - Lucy Gray
