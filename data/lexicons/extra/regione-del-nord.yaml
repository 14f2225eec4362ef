format: 3
clue: È una regione del Nord Italia
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Regioni settentrionali, Regioni dell'Italia settentrionale, Regioni del Nord]
within: [regione-italiana]

familiar:
  - Lombardia
  - Piemonte
  - Veneto
  - Liguria
  - Emilia-Romagna
  - Valle d'Aosta
  - Trentino-Alto Adige
  - Friuli-Venezia Giulia

entries:
  - Romagna
  - Alto Adige
