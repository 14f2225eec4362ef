format: 2
clue: È una provincia della Puglia
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province pugliesi, Capoluoghi di provincia della Puglia]

familiar:
  - Bari
  - Lecce
  - Taranto
  - Foggia
  - Brindisi
  - Barletta-Andria-Trani

entries:
  - Barletta
  - Andria
  - Trani
