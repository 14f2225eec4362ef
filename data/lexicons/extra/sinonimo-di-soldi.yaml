format: 3
clue: È un modo di dire soldi
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Sinonimi di soldi, Sinonimi di denaro, Modi di chiamare i soldi, Parole per dire denaro]

familiar:
  - denaro: {kind: denaro}
  - quattrini
  - grana
  - moneta
  - spiccioli
  - banconote
  - cash

entries:
  - pecunia
  - liquidi
  - valuta
  - capitale
  - fondi
  - risparmi
  - gruzzolo
  - malloppo
  - grano
  - baiocchi
  - palanche
  - schei
  - danè
  - piccioli
  - dindini
  - svanziche
  - sacchi
  - verdoni
  - bigliettoni
  - conquibus
  - finanze
  - ricchezza
  - patrimonio
  - money
