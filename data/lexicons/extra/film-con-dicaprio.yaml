format: 3
clue: È un film con Leonardo DiCaprio
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Leonardo DiCaprio, Film con DiCaprio, Film di Di Caprio]
within: [film, cartone-animato]

familiar:
  - Titanic
  - Inception
  - The Wolf of Wall Street
  - Revenant
  - Shutter Island
  - Il grande Gatsby
  - Prova a prendermi

entries:
  - Romeo + Giulietta
  - Django Unchained
  - Django: {kind: titolo}
  - The Departed
  - The Aviator
  - Gangs of New York
  - Blood Diamond
  - The Beach
  - La maschera di ferro
  - Buon compleanno Mr. Grape
  - Revolutionary Road
  - J. Edgar
  - C'era una volta a... Hollywood
  - Don't Look Up
  - Killers of the Flower Moon
  - Nessuna verità
  - Pronti a morire
  - Ritorno dal nulla
  - Poeti dall'inferno
  - Voglia di ricominciare
  - Una battaglia dopo l'altra
