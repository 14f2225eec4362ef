format: 2
clue: È il colore di una cintura delle arti marziali
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Cinture del karate, Cinture del judo, Colori delle cinture del karate]

familiar:
  - bianca
  - gialla
  - arancione
  - verde
  - blu
  - marrone
  - nera

entries:
  - bianco
  - cintura bianca
  - giallo
  - cintura gialla
  - arancio
  - cintura arancione
  - cintura verde
  - cintura blu
  - cintura marrone
  - nero
  - cintura nera

disputed:
  - rossa
  - rosso
  - cintura rossa
  - viola
  - azzurra
