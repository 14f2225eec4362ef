format: 2
clue: È un passaggio di stato
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [Cambiamenti di stato, Passaggi di stato della materia]

familiar:
  - evaporazione
  - fusione
  - solidificazione
  - condensazione
  - sublimazione
  - ebollizione

entries:
  - brinamento
  - vaporizzazione
  - liquefazione
  - congelamento
  - ionizzazione
  - deionizzazione

disputed:
  - scioglimento
  - cristallizzazione
