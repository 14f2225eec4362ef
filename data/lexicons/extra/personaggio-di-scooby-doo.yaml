format: 3
clue: È un personaggio di Scooby-Doo
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Scooby-Doo]
within: [personaggio-dei-cartoni]

familiar:
  - Scooby-Doo: {kind: personaggio}
  - Shaggy
  - Fred
  - Daphne: {kind: personaggio}
  - Velma

entries:
  - Scrappy-Doo
  - Scrappy
  - Scooby-Dum
  - Vincent Van Ghoul
