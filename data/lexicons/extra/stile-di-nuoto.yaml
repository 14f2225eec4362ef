format: 3
clue: È uno stile di nuoto
coverage: complete
theme: svago
difficulty: hard
source: model-written
wordings: [Modi di nuotare, Tipi di nuotata]

familiar:
  - stile libero
  - rana
  - dorso
  - farfalla: {kind: sport}

entries:
  - libero
  - crawl
  - stile

disputed:
  - misto
  - misti
  - cagnolino: {kind: altro}
  - trudgen
  - over
  - alla marinara
  - dorso germanico
  - subacqueo
  - apnea
