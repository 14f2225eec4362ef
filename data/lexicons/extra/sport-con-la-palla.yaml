format: 3
clue: È uno sport con la palla
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Sport che si giocano con la palla, Sport in cui si usa una palla]
within: [sport]

familiar:
  - calcio
  - pallavolo
  - basket
  - tennis
  - rugby
  - pallanuoto
  - pallamano
  - baseball
  - golf
  - ping pong

entries:
  - calcetto
  - calcio a cinque
  - padel
  - squash
  - football americano
  - football
  - softball
  - cricket
  - beach volley
  - beach soccer
  - beach tennis
  - bowling
  - bocce
  - biliardo
  - polo
  - hockey su prato
  - hockey su pista
  - lacrosse
  - pelota: {kind: sport}
  - tamburello: {kind: sport}
  - pallapugno
  - dodgeball
  - palla prigioniera
  - palla avvelenata
  - croquet
  - minigolf
  - pickleball
  - racquetball
  - netball
  - korfball
  - floorball
  - footvolley
  - calcio balilla
  - biliardino
  - calcio gaelico
  - football australiano
  - hurling
  - sepak takraw
  - ginnastica ritmica
  - snooker
  - minibasket
  - minivolley
  - tchoukball
  - teqball
  - racchettoni
  - calcio storico
  - canoa polo
  - goalball

disputed:
  - hockey
  - badminton
  - lancio del peso
  - paintball

wrong:
  - nuoto
  - sci
  - judo
