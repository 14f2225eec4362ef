format: 2
clue: È un colpo del pugilato
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Colpi della boxe, Pugni della boxe]

familiar:
  - gancio
  - diretto
  - montante
  - jab

entries:
  - hook
  - uppercut
  - cross
  - destro
  - sinistro
  - uno-due
  - overhand
  - sventola
  - swing
  - colpo d'incontro

disputed:
  - colpo basso
  - KO
  - pugno
  - finta
  - schivata
