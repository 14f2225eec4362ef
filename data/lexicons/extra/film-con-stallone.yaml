format: 3
clue: È un film con Sylvester Stallone
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Sylvester Stallone, Film con Stallone]
within: [film, cartone-animato]

familiar:
  - Rocky: {kind: titolo}
  - Rambo: {kind: titolo}
  - I mercenari
  - Creed

entries:
  - Cobra: {kind: titolo}
  - Over the Top
  - Cliffhanger
  - Demolition Man
  - Tango & Cash
  - Fuga per la vittoria
  - Sorvegliato speciale
  - Dredd
  - Daylight
  - Cop Land: {kind: altro}
  - Lo specialista
  - Assassins
  - Driven
  - Escape Plan
  - Il grande match
  - "Fermati, o mamma spara"
