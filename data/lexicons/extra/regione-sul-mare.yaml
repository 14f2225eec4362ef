format: 3
clue: È una regione italiana bagnata dal mare
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Regioni bagnate dal mare, Regioni italiane sul mare, Regioni con sbocco sul mare, Regioni costiere]
within: [regione-italiana]

familiar:
  - Liguria
  - Toscana
  - Lazio
  - Campania
  - Calabria
  - Puglia
  - Sicilia: {kind: regione}
  - Sardegna
  - Veneto
  - Emilia-Romagna
  - Marche
  - Abruzzo
  - Molise
  - Basilicata
  - Friuli-Venezia Giulia

entries:
  - Romagna
