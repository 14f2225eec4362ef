format: 3
clue: È una scuderia di Formula 1
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Team di Formula 1, Squadre di F1, Scuderie di F1]

familiar:
  - Ferrari
  - McLaren
  - Mercedes
  - Red Bull
  - Williams

entries:
  - Aston Martin
  - Alpine
  - Haas
  - Sauber
  - Racing Bulls
  - Audi
  - Cadillac
  - Alfa Romeo
  - AlphaTauri
  - Toro Rosso
  - Renault
  - Lotus
  - Benetton
  - Minardi
  - Jordan
  - Brabham: {kind: altro}
  - Tyrrell
  - Ligier
  - Arrows
  - Brawn
  - BAR
  - Honda
  - Toyota
  - BMW
  - Jaguar
  - Force India
  - Racing Point
  - Maserati
  - Marussia
  - Caterham
