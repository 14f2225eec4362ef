format: 3
clue: È uno sport con la racchetta
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Sport che si giocano con la racchetta]
within: [sport]

familiar:
  - tennis
  - ping pong
  - padel
  - badminton
  - squash

entries:
  - beach tennis
  - racchettoni
  - pickleball
  - racquetball
  - speedminton
  - pallacorda
  - soft tennis
  - frontenis
  - racketlon

disputed:
  - lacrosse
  - tamburello: {kind: sport}
  - pelota: {kind: sport}
  - sci
  - ciaspole
  - nordic walking
