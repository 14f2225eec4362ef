format: 2
clue: È una provincia dell'Emilia-Romagna
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province emiliano-romagnole, Capoluoghi di provincia dell'Emilia-Romagna]

familiar:
  - Bologna
  - Modena
  - Parma
  - Piacenza
  - Reggio Emilia
  - Ferrara
  - Ravenna
  - Rimini
  - Forlì-Cesena

entries:
  - Reggio
  - Forlì
  - Cesena
