format: 3
clue: È uno sciatore o una sciatrice
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Sciatori, Sciatori famosi, Campioni di sci]
within: [campione-dello-sport]

familiar:
  - Alberto Tomba
  - Sofia Goggia
  - Federica Brignone
  - Deborah Compagnoni
  - Gustav Thöni

entries:
  - Dominik Paris
  - Marta Bassino
  - Kristian Ghedina
  - Isolde Kostner
  - Kostner: {kind: sportivo}
  - Piero Gros
  - Zeno Colò
  - Giorgio Rocca
  - Rocca
  - Innerhofer
  - Peter Fill
  - Razzoli: {kind: sportivo}
  - Manuela Di Centa
  - Stefania Belmondo
  - Lindsey Vonn
  - Mikaela Shiffrin
  - Lara Gut
  - Tina Maze
  - Maze
  - Vlhová
  - Marcel Hirscher
  - Marco Odermatt
  - Ingemar Stenmark
  - Hermann Maier
  - Bode Miller
  - Zurbriggen
  - Girardelli
  - Klammer
  - Svindal
  - Kristoffersen
