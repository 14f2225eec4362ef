format: 3
clue: È un film di Martin Scorsese
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film diretti da Martin Scorsese, Filmografia di Martin Scorsese, Film di Scorsese]
within: [film, cartone-animato]

familiar:
  - Taxi Driver
  - Quei bravi ragazzi
  - The Wolf of Wall Street
  - Shutter Island
  - The Departed

entries:
  - Toro scatenato
  - Casinò
  - Gangs of New York
  - The Aviator
  - Hugo Cabret
  - The Irishman
  - Killers of the Flower Moon
  - Silence
  - Cape Fear: {kind: titolo}
  - L'età dell'innocenza
  - Mean Streets
  - Re per una notte
  - Fuori orario
  - Il colore dei soldi
  - L'ultima tentazione di Cristo
  - "New York, New York"
  - Kundun
