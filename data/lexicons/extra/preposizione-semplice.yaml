format: 3
clue: È una preposizione semplice
coverage: complete
theme: parole
difficulty: hard
source: model-written
inflect: none
wordings: [Preposizioni semplici, Preposizioni semplici italiane]

familiar:
  - di
  - a
  - da
  - in
  - con
  - su
  - per
  - tra
  - fra

entries:
  - ad
