format: 3
clue: Rimbalza
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Fa i rimbalzi, Rimbalza per terra, È rimbalzante]
within: [cosa]

familiar:
  - palla
  - pallone
  - pallina
  - pallina da tennis
  - pallina da ping pong
  - pallone da basket
  - pallina di gomma
  - molla

entries:
  - palla matta
  - pallone da calcio
  - pallone da pallavolo
  - pallone da rugby
  - pallina da golf
  - palla da biliardo
  - pallina del flipper
  - biglia
  - palloncino
  - gomma
  - pneumatico: {kind: altro}
  - sasso
  - grandine
  - proiettile
  - eco
  - suono
  - luce
  - dado
  - tappo
  - pogo

disputed:
  - tappeto elastico
  - trampolino
  - yo-yo
  - elastico
  - canguro: {kind: altro}
  - notizia

wrong:
  - rana
  - grillo
  - uovo
  - bicchiere
