format: 3
clue: È una regione italiana senza mare
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Regioni senza sbocco sul mare, Regioni non bagnate dal mare]
within: [regione-italiana]

familiar:
  - Lombardia
  - Piemonte
  - Umbria
  - Valle d'Aosta
  - Trentino-Alto Adige

entries:
  - Alto Adige
