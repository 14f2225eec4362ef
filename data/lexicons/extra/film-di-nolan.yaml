format: 3
clue: È un film di Christopher Nolan
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film diretti da Christopher Nolan, Filmografia di Christopher Nolan, Film di Nolan]
within: [film, cartone-animato]

familiar:
  - Inception
  - Interstellar
  - Oppenheimer: {kind: titolo}
  - Il cavaliere oscuro

entries:
  - Following
  - Memento
  - Insomnia
  - Batman Begins
  - Batman: {kind: titolo}
  - The Prestige
  - Il cavaliere oscuro - Il ritorno
  - Dunkirk
  - Tenet
  - Odissea
