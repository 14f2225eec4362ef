format: 3
clue: È una regione bagnata dal Tirreno
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Regioni tirreniche, Regioni sul Mar Tirreno]
within: [regione-italiana]

familiar:
  - Toscana
  - Lazio
  - Campania
  - Calabria
  - Sicilia: {kind: regione}
  - Sardegna
  - Basilicata

disputed:
  - Liguria
