format: 3
clue: È uno stato che confina con l'Italia
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Paesi che confinano con l'Italia, Stati confinanti con l'Italia, Nazioni al confine con l'Italia]
within: [nazione]

familiar:
  - Francia: {kind: nazione}
  - Svizzera
  - Austria
  - Slovenia
  - San Marino: {kind: nazione}
  - Città del Vaticano

disputed:
  - Croazia
  - Malta

wrong:
  - Germania: {kind: nazione}
  - Spagna: {kind: nazione}
