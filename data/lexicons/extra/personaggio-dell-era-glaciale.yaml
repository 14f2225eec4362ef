format: 3
clue: È un personaggio dell'Era glaciale
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi dell'Era glaciale]
within: [personaggio-dei-cartoni]

familiar:
  - Sid
  - Manny
  - Diego
  - Scrat
  - Ellie

entries:
  - Manfred
  - Crash: {kind: personaggio}
  - Eddie
  - Buck
  - Pesca
  - Shira
  - Nonnina
  - Capitan Sbudella
  - Scrattina
  - Soto
  - Roshan
  - Rudy
  - Louis
  - Julian
  - Brooke
