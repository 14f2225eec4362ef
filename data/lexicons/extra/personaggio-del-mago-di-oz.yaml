format: 3
clue: È un personaggio del Mago di Oz
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi del Mago di Oz]
within: [personaggio-delle-fiabe]

familiar:
  - Dorothy
  - Spaventapasseri
  - Uomo di latta
  - Leone codardo
  - Toto
  - Mago di Oz

entries:
  - Leone: {kind: personaggio}
  - Glinda
  - Strega dell'Ovest
  - Strega dell'Est
  - Strega del Nord
  - Strega del Sud
  - Zia Em
  - Zio Henry
  - Mastichini
  - Scimmie volanti
