format: 3
clue: È una regione bagnata dall'Adriatico
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Regioni adriatiche, Regioni sul Mar Adriatico, Regioni italiane bagnate dall'Adriatico]
within: [regione-italiana]

familiar:
  - Puglia
  - Marche
  - Abruzzo
  - Molise
  - Veneto
  - Emilia-Romagna
  - Friuli-Venezia Giulia

entries:
  - Romagna
