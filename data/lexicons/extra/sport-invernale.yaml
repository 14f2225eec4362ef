format: 3
clue: È uno sport invernale
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Sport sulla neve e sul ghiaccio, Sport che si fanno d'inverno, Discipline invernali]
within: [sport]

familiar:
  - sci
  - snowboard
  - pattinaggio
  - slittino
  - bob
  - hockey
  - sci di fondo
  - curling

entries:
  - sci alpino
  - pattinaggio su ghiaccio
  - hockey su ghiaccio
  - biathlon
  - skeleton
  - salto con gli sci
  - combinata nordica
  - pattinaggio artistico
  - pattinaggio di velocità
  - short track
  - freestyle
  - scialpinismo
  - slalom
  - slalom gigante
  - discesa libera
  - super G
  - ski cross
  - snowboard cross
  - telemark
  - ciaspole
  - ciaspolata
  - sleddog
  - arrampicata su ghiaccio
  - danza su ghiaccio
  - freeride
  - snowkite
  - bandy
  - broomball
  - sci nordico
  - sci acrobatico
  - motoslitta
  - slitta
  - halfpipe

disputed:
  - alpinismo
  - ciclocross
