format: 2
clue: È un ordine religioso
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Ordini di frati e suore, Congregazioni religiose]

familiar:
  - francescani
  - benedettini
  - domenicani
  - gesuiti
  - cappuccini
  - salesiani
  - clarisse

entries:
  - carmelitani
  - agostiniani
  - cistercensi
  - certosini
  - trappisti
  - camaldolesi
  - cluniacensi
  - olivetani
  - vallombrosani
  - orsoline
  - barnabiti
  - scolopi
  - camilliani
  - comboniani
  - passionisti
  - redentoristi
  - teatini
  - somaschi
  - paolini
  - serviti
  - minimi
  - frati minori
  - canossiane
  - marcelline
  - Missionarie della Carità
  - Fatebenefratelli
  - templari
