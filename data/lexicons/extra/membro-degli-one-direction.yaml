format: 2
clue: È uno degli One Direction
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Membri degli One Direction, Componenti degli One Direction, Cantanti degli One Direction]

familiar:
  - Harry Styles
  - Zayn Malik
  - Liam Payne
  - Louis Tomlinson
  - Niall Horan

entries:
  - Harry
  - Malik
  - Liam
  - Payne
  - Louis
  - Tomlinson
  - Niall
  - Horan
