format: 3
clue: È un ordine monastico
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Ordini monastici, Ordini di monaci]

familiar:
  - benedettini
  - cistercensi
  - certosini
  - trappisti
  - camaldolesi
  - clarisse

entries:
  - cluniacensi
  - olivetani
  - vallombrosani
  - silvestrini
  - celestini
  - basiliani  # ok: spelling

disputed:
  - francescani
  - domenicani
  - cappuccini
  - carmelitani
  - agostiniani
  - templari
