format: 3
clue: È una squadra in cui ha giocato Cristiano Ronaldo
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Squadre di Cristiano Ronaldo, Squadre di CR7, Squadre in cui ha giocato Cristiano Ronaldo]

familiar:
  - Real Madrid
  - Juventus
  - Manchester United
  - Sporting Lisbona
  - Al-Nassr
  - Portogallo

entries:
  - Andorinha
  - Nacional

wrong:
  - Barcellona: {kind: squadra}
  - Inter
  - Milan: {kind: squadra}
  - Manchester City
  - Paris Saint-Germain
  - Benfica
  - Porto: {kind: squadra}
