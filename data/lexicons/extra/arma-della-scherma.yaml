format: 3
clue: È un'arma della scherma
coverage: complete
theme: svago
difficulty: hard
source: model-written
wordings: [Armi della scherma, Specialità della scherma]

familiar:
  - fioretto: {kind: arma}
  - spada: {kind: arma}
  - sciabola: {kind: arma}
