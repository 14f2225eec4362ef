format: 3
clue: È una carica religiosa
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Cariche della Chiesa, Membri del clero, Cariche ecclesiastiche, Gradi del clero]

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
  - viceparroco
  - rettore
  - decano
  - primate: {kind: altro}
  - arcidiacono
  - suddiacono
  - accolito
  - prelato
  - presbitero
  - chierico
  - esarca
  - archimandrita
  - esorcista
  - sacerdotessa
  - muftì
  - califfo
  - sciamano
  - druido
  - vestale

disputed:
  - chierichetto
  - sacrestano
  - catechista
