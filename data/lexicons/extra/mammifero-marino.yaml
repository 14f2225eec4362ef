format: 3
clue: È un mammifero marino
coverage: partial
theme: animali
difficulty: hard
source: model-written
includes: [cetaceo]
wordings: [Mammiferi marini, Mammiferi che vivono nel mare, Mammiferi di mare]
within: [mammifero]

familiar:
  - balena
  - delfino
  - foca
  - orca
  - tricheco
  - capodoglio
  - leone marino
  - narvalo

entries:
  - otaria
  - elefante marino
  - lamantino
  - dugongo
  - lontra marina
  - foca monaca
  - foca leopardo
  - foca grigia
  - orso polare

disputed:
  - lontra
