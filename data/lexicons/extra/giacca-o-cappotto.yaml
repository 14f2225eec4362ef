format: 3
clue: È una giacca o un cappotto
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Tipi di giacche, Capispalla, Giubbotti e cappotti]
within: [cosa]

familiar:
  - cappotto
  - giubbotto
  - piumino
  - impermeabile
  - giacca a vento
  - pelliccia
  - blazer
  - k-way
  - giacca di pelle

entries:
  - giacca
  - giaccone
  - giubbino
  - soprabito
  - trench
  - parka
  - bomber
  - chiodo
  - montgomery
  - eskimo
  - loden
  - montone
  - caban
  - paltò
  - pastrano
  - spolverino
  - mantella
  - mantello
  - cappa
  - poncho
  - tabarro
  - cerata
  - sahariana
  - doppiopetto
  - monopetto
  - smoking
  - frac
  - tight
  - redingote
  - bolero
  - gilet
  - smanicato
  - anorak
  - giacca di jeans
  - giacchetta
  - giacchino
  - cappottino
  - casacca
  - giubba
  - pellicciotto
  - visone
  - chesterfield
  - palandrana
  - mantellina
  - pile
  - spencer
  - giacca da sci
  - Barbour
