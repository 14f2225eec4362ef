format: 3
clue: È una regione a statuto speciale
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Regioni autonome italiane, Regioni italiane a statuto speciale]
within: [regione-italiana]

familiar:
  - Sicilia: {kind: regione}
  - Sardegna
  - Valle d'Aosta
  - Trentino-Alto Adige
  - Friuli-Venezia Giulia

entries:
  - Alto Adige
