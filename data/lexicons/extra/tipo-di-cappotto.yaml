format: 3
clue: È un tipo di cappotto
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Tipi di cappotto, Soprabiti, Cappotti e soprabiti]
within: [cosa]

familiar:
  - impermeabile
  - trench
  - montgomery
  - piumino
  - pelliccia
  - parka

entries:
  - soprabito
  - eskimo
  - loden
  - montone
  - caban
  - paltò
  - pastrano
  - spolverino
  - mantella
  - cappa
  - tabarro
  - doppiopetto
  - monopetto
  - redingote
  - chesterfield
  - palandrana
  - ulster
  - giaccone

disputed:
  - poncho
  - mantello
  - giubbotto
