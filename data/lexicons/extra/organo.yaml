format: 3
clue: È un organo del corpo umano
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Organi, Organi interni, Organi del corpo, Organi umani]
within: [parte-del-corpo]

familiar:
  - cuore
  - polmone
  - fegato
  - cervello
  - stomaco
  - rene
  - intestino
  - milza
  - pancreas
  - vescica

entries:
  - cistifellea
  - esofago
  - trachea
  - laringe
  - faringe
  - bronco
  - tiroide
  - timo
  - ipofisi
  - epifisi
  - surrene
  - appendice
  - colon
  - duodeno
  - retto
  - intestino tenue
  - intestino crasso
  - utero
  - ovaio
  - tuba: {kind: corpo}
  - prostata
  - testicolo
  - pene
  - vagina
  - uretere
  - uretra
  - cervelletto
  - encefalo
  - midollo spinale
  - midollo osseo
  - pelle
  - cute
  - occhio
  - orecchio
  - naso
  - lingua
  - tonsilla
  - diaframma
  - placenta
  - linfonodo
  - paratiroide

disputed:
  - bocca
  - muscolo
  - osso
  - vena
  - arteria
  - aorta
  - dente
  - gola
  - seno: {kind: corpo}
  - mammella
  - ano
  - nervo
  - sangue
  - ghiandola
  - corde vocali

wrong:
  - gomito
  - ginocchio
  - capello
