format: 2
clue: Prende fuoco
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose che bruciano, Cose infiammabili, Combustibili, Carburanti e combustibili, Tipi di combustibile]

familiar:
  - legna
  - carta
  - benzina
  - carbone
  - candela
  - fiammifero
  - gas
  - alcol
  - paglia
  - petrolio

entries:
  - legno
  - carbonella
  - pellet
  - torba
  - gasolio
  - cherosene
  - metano
  - GPL
  - butano
  - propano
  - idrogeno
  - olio
  - cera
  - acetone
  - vernice
  - lacca
  - zolfo
  - polvere da sparo
  - miccia
  - stoppino
  - diavolina
  - torcia
  - incenso
  - sigaretta
  - tabacco
  - cartone
  - giornale
  - libro
  - stoffa
  - cotone
  - tenda
  - plastica
  - gomma
  - foglie secche
  - fieno
  - ramo
  - pigna
  - segatura
  - albero
  - bosco
  - casa
  - falò
  - capelli
  - diesel
  - nafta
  - lignite
  - antracite
  - coke
  - etanolo
  - metanolo
  - biodiesel
  - biogas
  - paraffina
  - uranio
