format: 3
clue: È un film di Indiana Jones
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Capitoli di Indiana Jones, Film di Indiana Jones, Film della saga di Indiana Jones]

familiar:
  - I predatori dell'arca perduta
  - Il tempio maledetto
  - L'ultima crociata
  - Il regno del teschio di cristallo
  - Il quadrante del destino

entries:
  - Indiana Jones e i predatori dell'arca perduta
  - L'arca perduta
