format: 3
clue: È una squadra che ha vinto la Champions League
coverage: complete
theme: svago
difficulty: hard
source: model-written
wordings: [Squadre che hanno vinto la Champions, Vincitrici della Champions League, Squadre che hanno vinto la Coppa dei Campioni, Club vincitori della Champions League]

familiar:
  - Real Madrid
  - Milan
  - Inter
  - Juventus
  - Barcellona: {kind: squadra}
  - Liverpool: {kind: squadra}
  - Bayern Monaco
  - Manchester United
  - Chelsea: {kind: squadra}
  - Manchester City
  - Paris Saint-Germain

entries:
  - Ajax: {kind: squadra}
  - Benfica
  - Porto: {kind: squadra}
  - Nottingham Forest
  - Celtic
  - Feyenoord
  - Aston Villa
  - Amburgo: {kind: squadra}
  - Steaua Bucarest
  - PSV Eindhoven
  - Stella Rossa
  - Marsiglia: {kind: squadra}
  - Borussia Dortmund
