format: 3
clue: È un film o un libro di Harry Potter
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Film di Harry Potter, Libri di Harry Potter, Titoli di Harry Potter, Capitoli della saga di Harry Potter]
within: [libro]

familiar:
  - La pietra filosofale
  - La camera dei segreti
  - Il prigioniero di Azkaban
  - Il calice di fuoco
  - L'Ordine della Fenice
  - Il principe mezzosangue
  - I doni della morte

disputed:
  - La maledizione dell'erede
  - Animali fantastici
