format: 3
clue: È uno sport con il pallone
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Sport con il pallone, Sport che si giocano con il pallone]
within: [sport]

familiar:
  - calcio
  - pallavolo
  - basket
  - rugby
  - pallanuoto
  - pallamano
  - calcetto
  - beach volley

entries:
  - calcio a cinque
  - football americano
  - football
  - beach soccer
  - pallapugno
  - dodgeball
  - netball
  - korfball
  - footvolley
  - footgolf
  - calcio gaelico
  - football australiano
  - minibasket
  - minivolley
  - tchoukball
  - teqball
  - calcio storico
  - canoa polo
  - goalball
  - sitting volley

disputed:
  - palla prigioniera
  - palla avvelenata
  - ginnastica ritmica
  - sepak takraw
