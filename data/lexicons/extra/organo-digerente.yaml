format: 3
clue: È una parte dell'apparato digerente
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Organi dell'apparato digerente, Organi della digestione, Apparato digerente]
within: [parte-del-corpo]

familiar:
  - stomaco
  - intestino
  - esofago
  - fegato
  - bocca
  - pancreas

entries:
  - faringe
  - lingua
  - dente
  - ghiandola salivare
  - cistifellea
  - duodeno
  - digiuno
  - ileo
  - cieco
  - colon
  - sigma
  - retto
  - ano
  - appendice
  - piloro
  - cardias
  - intestino tenue
  - intestino crasso
  - villo
  - epiglottide
  - gola
  - palato

wrong:
  - polmone
  - cuore
  - rene
