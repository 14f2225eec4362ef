format: 3
clue: È un personaggio di South Park
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di South Park]

familiar:
  - Cartman
  - Kenny
  - Stan: {kind: personaggio}
  - Kyle
  - Butters

entries:
  - Randy
  - Chef
  - Signor Garrison
  - Signor Mackey
  - Wendy
  - Timmy: {kind: personaggio}
  - Jimmy
  - Tweek
  - Craig
  - Ike
  - Clyde
  - Trombino
  - Pompadour: {kind: altro}
