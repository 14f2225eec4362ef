format: 3
clue: È un personaggio di Holly e Benji
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Holly e Benji, Giocatori di Holly e Benji]
within: [personaggio-dei-cartoni]

familiar:
  - Holly: {kind: personaggio}
  - Benji: {kind: personaggio}
  - Mark Lenders
  - Tom Becker
  - Bruce Harper
  - Julian Ross

entries:
  - Ed Warner
  - Philip Callaghan
  - Danny Mellow
  - Gemelli Derrick
  - Roberto Sedinho
  - Patty
  - Clifford Yuma
  - Paul Diamond
  - Ted Carter
  - Johnny Mason
  - Alan Crocker
  - Karl Heinz Schneider
  - Jeff Turner
