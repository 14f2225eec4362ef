format: 3
clue: È un film con Tom Hanks
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Tom Hanks]
within: [film, cartone-animato]

familiar:
  - Forrest Gump
  - Cast Away
  - Il miglio verde
  - Salvate il soldato Ryan
  - Il codice da Vinci
  - Philadelphia: {kind: titolo}

entries:
  - Big
  - Splash: {kind: titolo}
  - Apollo 13
  - The Terminal
  - Prova a prendermi
  - C'è posta per te
  - Insonnia d'amore
  - Angeli e demoni
  - Inferno: {kind: titolo}
  - Sully: {kind: titolo}
  - Captain Phillips
  - Il ponte delle spie
  - The Post
  - Era mio padre
  - Cloud Atlas
  - Saving Mr. Banks
  - Polar Express
  - Elvis: {kind: titolo}
  - Non così vicino
  - Turner e il casinaro
  - Pinocchio: {kind: titolo}
  - Toy Story
