format: 2
clue: È una provincia del Friuli-Venezia Giulia
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province del Friuli, Province friulane, Capoluoghi di provincia del Friuli-Venezia Giulia]

familiar:
  - Trieste
  - Udine
  - Gorizia
  - Pordenone
