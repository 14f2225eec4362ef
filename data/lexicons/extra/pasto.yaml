format: 3
clue: È un pasto della giornata
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Pasti, Pasti del giorno, Momenti in cui si mangia]
within: [cosa]

familiar:
  - colazione
  - pranzo
  - cena
  - merenda
  - spuntino

entries:
  - prima colazione
  - brunch
  - aperitivo
  - apericena
  - spuntino di mezzanotte
  - seconda colazione
  - desinare
  - snack
  - lunch
  - breakfast

disputed:
  - cenone
  - picnic
  - tè
  - happy hour
  - banchetto
  - buffet
  - ricreazione
  - dopocena
  - poppata
  - pappa
  - rancio
  - rinfresco
  - merendina
  - pausa caffè
