format: 2
clue: È una congiunzione
coverage: common
theme: parole
difficulty: hard
source: model-written
wordings: [Congiunzioni italiane, Congiunzioni coordinanti e subordinanti]

familiar:
  - e
  - o
  - ma
  - però
  - perché
  - se
  - quindi
  - oppure
  - mentre
  - quando
  - anche
  - che

entries:
  - né
  - sia
  - pure
  - inoltre
  - neanche
  - nemmeno
  - neppure
  - nonché
  - ovvero
  - ossia
  - cioè
  - infatti
  - anzi
  - invece
  - tuttavia
  - eppure
  - bensì
  - dunque
  - perciò
  - pertanto
  - allora
  - ebbene
  - altrimenti
  - poiché
  - siccome
  - giacché
  - affinché
  - benché
  - sebbene
  - nonostante
  - malgrado
  - quantunque
  - purché
  - qualora
  - finché
  - appena
  - come
  - cosicché
  - sicché
  - anziché
  - comunque
  - dove
  - laddove
  - tranne
  - fuorché
  - dato che
  - visto che
  - anche se
  - prima che
  - dopo che
  - piuttosto
  - così
