format: 2
clue: È una provincia della Sardegna
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province sarde, Capoluoghi di provincia della Sardegna]

familiar:
  - Cagliari
  - Sassari
  - Nuoro
  - Oristano
  - Sud Sardegna
  - Olbia-Tempio
  - Ogliastra
  - Medio Campidano
  - Carbonia-Iglesias

entries:
  - Gallura
  - Olbia
  - Gallura Nord-Est Sardegna
  - Sulcis
  - Carbonia

disputed:
  - Iglesias
  - Tempio Pausania
  - Lanusei
  - Tortolì
  - Sanluri
  - Villacidro
