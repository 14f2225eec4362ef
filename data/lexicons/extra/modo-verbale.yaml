format: 2
clue: È un modo verbale
coverage: complete
theme: parole
difficulty: hard
source: model-written
wordings: [Modi dei verbi]

familiar:
  - indicativo
  - congiuntivo
  - condizionale
  - imperativo
  - infinito
  - participio
  - gerundio

disputed:
  - ottativo
  - supino
  - gerundivo
  - finito
  - indefinito
