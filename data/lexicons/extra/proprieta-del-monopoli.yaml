format: 3
clue: È una proprietà del Monopoli
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Proprietà del Monopoly, Proprietà del Monopoli]
includes: [via-del-monopoli]

familiar:
  - Parco della Vittoria
  - Vicolo Corto
  - Vicolo Stretto
  - Viale dei Giardini
  - Stazione Nord
  - Società Elettrica

entries:
  - Stazione Sud
  - Stazione Est
  - Stazione Ovest
  - Società Acqua Potabile
