format: 3
clue: È un film della Pixar
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Cartoni Pixar, Film Disney Pixar, Film d'animazione della Pixar]
within: [film, cartone-animato]

familiar:
  - Toy Story
  - Cars
  - Alla ricerca di Nemo
  - Gli Incredibili
  - Ratatouille: {kind: titolo}
  - Up
  - Inside Out
  - Coco: {kind: titolo}
  - Monsters & Co.
  - WALL-E: {kind: titolo}
  - Luca: {kind: titolo}

entries:
  - Monsters
  - A Bug's Life
  - Toy Story 2
  - Toy Story 3
  - Toy Story 4
  - Toy Story 5
  - Ribelle
  - Ribelle - The Brave
  - Monsters University
  - Il viaggio di Arlo
  - Alla ricerca di Dory
  - Onward
  - Soul
  - Red: {kind: titolo}
  - Lightyear: {kind: titolo}
  - Elemental
  - Inside Out 2
  - Elio: {kind: titolo}
  - Jumpers

wrong:
  - Shrek: {kind: titolo}
  - Frozen: {kind: titolo}
  - Madagascar: {kind: titolo}
