format: 3
clue: È una delle Cinque Terre
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Borghi delle Cinque Terre, Paesi delle Cinque Terre]

familiar:
  - Monterosso: {kind: citta}
  - Vernazza
  - Corniglia
  - Manarola
  - Riomaggiore

wrong:
  - Portofino
  - Portovenere
