format: 3
clue: È una parte dell'apparato respiratorio
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Organi dell'apparato respiratorio, Organi della respirazione]
within: [parte-del-corpo]

familiar:
  - polmone
  - naso
  - trachea
  - bronco
  - laringe
  - faringe
  - bocca

entries:
  - bronchiolo
  - alveolo
  - diaframma
  - pleura
  - narice
  - cavità nasale
  - epiglottide
  - glottide
  - gola
  - seno paranasale
  - corde vocali
