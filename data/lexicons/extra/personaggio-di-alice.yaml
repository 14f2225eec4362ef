format: 3
clue: È un personaggio di Alice nel Paese delle Meraviglie
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Alice nel Paese delle Meraviglie, Personaggi del Paese delle Meraviglie]
within: [personaggio-delle-fiabe]

familiar:
  - Alice: {kind: personaggio}
  - Cappellaio Matto
  - Bianconiglio: {kind: personaggio}
  - Stregatto: {kind: personaggio}
  - Regina di Cuori
  - Brucaliffo

entries:
  - Bruco
  - Leprotto Bisestile
  - Pinco Panco
  - Panco Pinco
  - Re di Cuori
  - Fante di Cuori
  - Ghiro
  - Toperchio
  - Dodo
  - Capitan Libeccio
  - Tricheco
  - Carpentiere
  - Ostrichette
  - Oreste
  - Biagio Lucertola
  - Duchessa
  - Regina Bianca
  - Regina Rossa
  - Grifone
  - Finta Tartaruga
  - Humpty Dumpty
  - Ciciarampa
