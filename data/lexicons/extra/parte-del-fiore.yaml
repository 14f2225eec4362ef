format: 2
clue: È una parte del fiore
coverage: common
theme: piante
difficulty: hard
source: model-written
wordings: [Anatomia del fiore]

familiar:
  - petalo
  - stelo
  - pistillo
  - corolla
  - polline
  - stame
  - calice
  - sepalo
  - foglia

entries:
  - gambo
  - antera
  - filamento
  - stigma
  - stimma
  - stilo
  - ovario
  - ovulo
  - ricettacolo
  - talamo
  - peduncolo
  - tepalo
  - carpello
  - gineceo
  - androceo
  - perianzio
  - brattea
  - nettare
  - nettario
  - bocciolo
  - spina
  - radice
  - seme
  - bulbo
  - capolino
