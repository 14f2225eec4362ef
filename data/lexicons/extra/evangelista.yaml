format: 3
clue: È un evangelista
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [I quattro evangelisti, Autori dei Vangeli, I quattro Vangeli]

familiar:
  - Matteo
  - Marco
  - Luca
  - Giovanni

entries:
  - San Matteo: {kind: storico}
  - San Marco: {kind: storico}
  - San Luca: {kind: storico}
  - San Giovanni: {kind: storico}
