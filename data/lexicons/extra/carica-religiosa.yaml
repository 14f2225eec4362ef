format: 3
clue: È una carica religiosa
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Cariche della Chiesa, Figure religiose, Membri del clero, Cariche ecclesiastiche]

familiar:
  - papa
  - vescovo
  - cardinale
  - prete
  - parroco
  - suora
  - frate
  - monaco

entries:
  - pontefice
  - sacerdote
  - arcivescovo
  - diacono
  - abate
  - badessa
  - priore
  - monsignore
  - patriarca
  - cappellano
  - curato
  - vicario
  - canonico
  - arciprete
  - prevosto
  - nunzio
  - camerlengo
  - madre superiora
  - monaca
  - novizio
  - seminarista
  - missionario
  - pastore
  - reverendo
  - pope
  - metropolita
  - rabbino
  - imam
  - muezzin
  - ayatollah
  - mullah
  - lama
  - Dalai Lama: {kind: altro}
  - bonzo
  - bramino
  - guru

disputed:
  - chierichetto
  - sacrestano
  - catechista
