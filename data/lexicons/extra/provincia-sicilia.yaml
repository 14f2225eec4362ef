format: 2
clue: È una provincia della Sicilia
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province siciliane, Capoluoghi di provincia della Sicilia]

familiar:
  - Palermo
  - Catania
  - Messina
  - Siracusa
  - Agrigento
  - Trapani
  - Ragusa
  - Enna
  - Caltanissetta
