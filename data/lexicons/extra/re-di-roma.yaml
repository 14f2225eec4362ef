format: 3
clue: È uno dei sette re di Roma
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Re di Roma, Re dell'antica Roma]

familiar:
  - Romolo: {kind: storico}
  - Numa Pompilio
  - Tullo Ostilio
  - Anco Marzio
  - Tarquinio Prisco
  - Servio Tullio
  - Tarquinio il Superbo

entries:
  - Tullio Ostilio
  - Anco Marcio

disputed:
  - Tito Tazio: {kind: storico}

wrong:
  - Remo: {kind: storico}
  - Giulio Cesare
  - Nerone
