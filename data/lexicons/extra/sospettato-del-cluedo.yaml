format: 3
clue: È un sospettato del Cluedo
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Sospettati del Cluedo, Personaggi del Cluedo, Indiziati del Cluedo]

familiar:
  - Miss Scarlett
  - Colonnello Mustard
  - Professor Plum
  - Signora Peacock
  - Reverendo Green
  - Signora White

entries:
  - Dottoressa Orchid

disputed:
  - Dottor Black
