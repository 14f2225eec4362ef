format: 3
clue: È un ballo latinoamericano
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Balli latinoamericani, Balli latini, Danze latinoamericane, Balli latino-americani]
within: [ballo]

familiar:
  - salsa
  - samba
  - bachata
  - merengue
  - rumba
  - cha cha cha
  - tango
  - paso doble
  - jive
  - lambada

entries:
  - mambo
  - reggaeton
  - cumbia
  - conga
  - bolero
  - son
  - rueda
  - bossa nova
  - forró
  - milonga
  - habanera
  - beguine
  - calipso

disputed:
  - kizomba
  - zumba
  - macarena
  - capoeira
  - flamenco
