format: 3
clue: È un aggettivo possessivo
coverage: complete
theme: parole
difficulty: hard
source: model-written
inflect: none
wordings: [Aggettivi possessivi, Possessivi, Pronomi possessivi]

familiar:
  - mio
  - tuo
  - suo
  - nostro
  - vostro
  - loro

entries:
  - mia
  - miei
  - mie
  - tua
  - tuoi
  - tue
  - sua
  - suoi
  - sue
  - nostra
  - nostri
  - nostre
  - vostra
  - vostri
  - vostre
  - proprio
  - propria
  - propri
  - proprie
  - altrui
