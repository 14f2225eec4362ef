format: 3
clue: È una regione del Sud Italia
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Regioni meridionali, Regioni dell'Italia meridionale, Regioni del Mezzogiorno, Regioni del Sud]
within: [regione-italiana]

familiar:
  - Campania
  - Puglia
  - Calabria
  - Basilicata
  - Sicilia: {kind: regione}
  - Molise
  - Abruzzo

disputed:
  - Sardegna
