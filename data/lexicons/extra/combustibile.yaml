format: 3
clue: È un combustibile
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Combustibili, Carburanti e combustibili, Tipi di combustibile]

familiar:
  - benzina
  - legna
  - carbone
  - gasolio
  - metano
  - petrolio
  - gas
  - GPL

entries:
  - diesel: {kind: altro}
  - legno
  - carbonella
  - pellet
  - torba
  - cherosene
  - butano
  - propano
  - idrogeno
  - alcol
  - etanolo
  - bioetanolo
  - metanolo
  - nafta
  - lignite
  - antracite
  - litantrace
  - coke
  - biodiesel
  - biogas
  - biometano
  - biomassa
  - gas naturale
  - olio
  - paraffina
  - acetilene
  - cippato
  - segatura
  - sansa
  - miscela
  - uranio
  - plutonio
  - carbon fossile

disputed:
  - carta
  - paglia
  - cera
  - diavolina
