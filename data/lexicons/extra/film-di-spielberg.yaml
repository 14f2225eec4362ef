format: 3
clue: È un film di Steven Spielberg
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film diretti da Steven Spielberg, Filmografia di Steven Spielberg, Film di Spielberg]
within: [film, cartone-animato]

familiar:
  - E.T.
  - Lo squalo
  - Jurassic Park
  - Indiana Jones
  - Schindler's List
  - Salvate il soldato Ryan

entries:
  - Duel
  - Sugarland Express
  - Incontri ravvicinati del terzo tipo
  - "1941"
  - I predatori dell'arca perduta
  - Il colore viola
  - L'impero del sole
  - Always
  - Hook: {kind: titolo}
  - Il mondo perduto
  - Amistad
  - A.I.
  - Minority Report
  - Prova a prendermi
  - The Terminal
  - La guerra dei mondi
  - Munich
  - Le avventure di Tintin
  - War Horse
  - Lincoln: {kind: titolo}
  - Il ponte delle spie
  - Il GGG
  - The Post
  - Ready Player One
  - West Side Story
  - The Fabelmans

disputed:
  - I Goonies
  - Ritorno al futuro
  - Gremlins: {kind: titolo}
  - Poltergeist
