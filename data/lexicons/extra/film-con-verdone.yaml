format: 3
clue: È un film con Carlo Verdone
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Carlo Verdone, Film di Verdone]
within: [film, cartone-animato]

familiar:
  - Un sacco bello
  - "Bianco, rosso e Verdone"
  - Borotalco: {kind: titolo}
  - Viaggi di nozze
  - Compagni di scuola

entries:
  - Acqua e sapone: {kind: titolo}
  - I due carabinieri
  - Troppo forte
  - Io e mia sorella
  - Il bambino e il poliziotto
  - Stasera a casa di Alice
  - Maledetto il giorno che t'ho incontrato
  - Al lupo al lupo
  - Perdiamoci di vista
  - Sono pazzo di Iris Blond
  - Gallo cedrone
  - C'era un cinese in coma
  - Ma che colpa abbiamo noi
  - L'amore è eterno finché dura
  - Il mio miglior nemico
  - "Grande, grosso e Verdone"
  - "Io, loro e Lara"
  - Posti in piedi in paradiso
  - Sotto una buona stella
  - L'abbiamo fatta grossa
  - Benedetta follia
  - Si vive una volta sola
  - In viaggio con papà
  - "7 chili in 7 giorni"
  - Manuale d'amore
  - La grande bellezza
