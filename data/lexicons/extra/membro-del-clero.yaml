format: 2
clue: È un religioso
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Uomini e donne di Chiesa, Figure religiose]

familiar:
  - papa
  - prete
  - vescovo
  - cardinale
  - suora
  - frate
  - monaco
  - parroco
  - diacono

entries:
  - sacerdote
  - arcivescovo
  - monsignore
  - patriarca
  - abate
  - badessa
  - priore
  - madre superiora
  - monaca
  - novizio
  - seminarista
  - cappellano
  - curato
  - vicario
  - canonico
  - arciprete
  - prevosto
  - nunzio
  - camerlengo
  - missionario
  - eremita
  - esorcista
  - gesuita
  - francescano
  - cappuccino
  - domenicano
  - benedettino
  - pastore
  - reverendo
  - pope
  - rabbino
  - imam
  - ayatollah
  - muezzin
  - lama
  - bonzo
  - bramino

disputed:
  - chierichetto
  - sacrestano
  - catechista
