format: 3
clue: È un film di fantascienza
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film fantascientifici, Film sci-fi]
within: [film, cartone-animato]

familiar:
  - Star Wars
  - E.T.
  - Matrix
  - Avatar
  - Alien: {kind: titolo}
  - Ritorno al futuro
  - Interstellar
  - Blade Runner
  - Terminator: {kind: titolo}
  - Star Trek

entries:
  - "2001: Odissea nello spazio"
  - Dune: {kind: titolo}
  - Inception
  - Jurassic Park
  - Independence Day: {kind: titolo}
  - Men in Black
  - Gravity
  - The Martian
  - Arrival
  - Minority Report
  - "Io, robot"
  - Io sono leggenda
  - Il pianeta delle scimmie
  - La guerra dei mondi
  - Incontri ravvicinati del terzo tipo
  - Il quinto elemento
  - Atto di forza
  - RoboCop
  - Predator: {kind: titolo}
  - Transformers: {kind: titolo}
  - Tron: {kind: titolo}
  - Armageddon
  - Stargate
  - Contact
  - Gattaca
  - Ex Machina
  - Tenet
  - Oblivion: {kind: titolo}
  - Passengers: {kind: titolo}
  - Prometheus
  - District 9
  - Ready Player One
  - Mad Max
  - Metropolis: {kind: titolo}
  - Solaris
  - WALL-E: {kind: titolo}
  - Guardiani della Galassia
  - Hunger Games
  - Godzilla: {kind: titolo}
  - Pacific Rim
  - La cosa: {kind: titolo}
  - L'esercito delle 12 scimmie
