format: 3
clue: È una precipitazione
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Precipitazioni atmosferiche, Tipi di precipitazioni]
within: [fenomeno-atmosferico]

familiar:
  - pioggia
  - neve
  - grandine
  - nevischio

entries:
  - pioggerella
  - pioviggine
  - acquazzone
  - rovescio
  - temporale
  - nubifragio
  - diluvio
  - nevicata
  - grandinata
  - gragnola
  - gelicidio
  - rugiada
  - brina
  - galaverna

disputed:
  - nebbia
  - bufera
  - tempesta
