format: 3
clue: È una saga cinematografica
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Saghe di film, Serie di film, Film con un seguito]
within: [film, cartone-animato]

familiar:
  - Harry Potter: {kind: titolo}
  - Star Wars
  - Il Signore degli Anelli
  - Fast and Furious
  - Pirati dei Caraibi
  - Twilight: {kind: titolo}
  - Hunger Games
  - Rocky: {kind: titolo}
  - Indiana Jones
  - James Bond

entries:
  - Lo Hobbit
  - Ritorno al futuro
  - Matrix
  - Il padrino
  - Rambo: {kind: titolo}
  - Terminator: {kind: titolo}
  - Alien: {kind: titolo}
  - Predator: {kind: titolo}
  - Jurassic Park
  - "Mission: Impossible"
  - Avengers: {kind: titolo}
  - X-Men: {kind: titolo}
  - Spider-Man: {kind: titolo}
  - Batman: {kind: titolo}
  - Superman: {kind: titolo}
  - Transformers: {kind: titolo}
  - Star Trek
  - Le cronache di Narnia
  - Divergent
  - Maze Runner
  - Die Hard
  - Arma letale
  - John Wick
  - Mad Max
  - Men in Black
  - Ghostbusters
  - Avatar
  - Dune: {kind: titolo}
  - Saw
  - Scream
  - Halloween: {kind: titolo}
  - Il pianeta delle scimmie
  - Karate Kid
  - Toy Story
  - Shrek: {kind: titolo}
  - L'era glaciale
  - Madagascar: {kind: titolo}
  - Cars
  - Kung Fu Panda: {kind: titolo}
  - Cattivissimo me
  - Fantozzi: {kind: titolo}
  - Don Camillo
  - Amici miei
  - American Pie
  - Una notte da leoni
