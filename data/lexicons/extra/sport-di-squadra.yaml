format: 3
clue: È uno sport di squadra
coverage: partial
theme: svago
difficulty: hard
source: model-written
tails: [free]
wordings: [Sport che si giocano in squadra, Sport di gruppo]
within: [sport]

familiar:
  - calcio
  - pallavolo
  - basket
  - rugby
  - pallanuoto
  - baseball
  - hockey
  - pallamano

entries:
  - calcetto
  - calcio a cinque
  - football americano
  - football
  - softball
  - cricket
  - beach volley
  - beach soccer
  - hockey su ghiaccio
  - hockey su prato
  - hockey su pista
  - polo
  - curling
  - lacrosse
  - canottaggio
  - staffetta
  - nuoto sincronizzato
  - bob
  - tiro alla fune
  - dodgeball
  - ultimate
  - tamburello: {kind: sport}
  - floorball
  - korfball
  - netball
  - cheerleading
  - rafting
  - futsal
  - calciotto
  - hurling
  - pallapugno
  - tchoukball
  - kabaddi
  - goalball
  - paintball
  - softair

disputed:
  - ciclismo
  - vela
  - ginnastica ritmica
  - padel
  - tennis
  - bocce
  - palla prigioniera
