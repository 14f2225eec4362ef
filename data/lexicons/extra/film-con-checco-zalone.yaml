format: 3
clue: È un film con Checco Zalone
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Checco Zalone, Film di Zalone]
within: [film, cartone-animato]

familiar:
  - Cado dalle nubi
  - Che bella giornata
  - Sole a catinelle
  - "Quo vado?"
  - Tolo Tolo

entries:
  - Buen Camino
