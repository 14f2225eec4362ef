format: 3
clue: È un gioco che si fa con la palla
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Giochi in cui si usa una palla, Giochi con il pallone]
within: [gioco]

familiar:
  - calcio
  - pallavolo
  - basket
  - palla prigioniera
  - palla avvelenata
  - tennis
  - rugby
  - pallamano

entries:
  - pallanuoto
  - calcetto: {kind: gioco}
  - beach volley
  - ping pong
  - baseball
  - softball
  - golf
  - minigolf
  - bowling
  - bocce
  - biliardo
  - dodgeball
  - schiaccia sette
  - palla rilanciata
  - torello
  - patata bollente
  - racchettoni
  - padel
  - squash
  - cricket
  - polo
  - hockey
  - football americano
  - tamburello
  - pelota
  - flipper
  - pallapugno
  - palla tamburello
  - pallacorda
  - tedesca: {kind: altro}
  - calcio balilla
  - biliardino
  - footvolley
  - minibasket
  - minivolley
  - croquet
  - lacrosse
  - pickleball
  - netball
  - korfball
  - tchoukball
  - floorball
  - birilli
  - spikeball
