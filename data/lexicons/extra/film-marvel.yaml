format: 3
clue: È un film della Marvel
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film di supereroi Marvel]
within: [film, cartone-animato]

familiar:
  - Avengers: {kind: titolo}
  - Iron Man: {kind: titolo}
  - Spider-Man: {kind: titolo}
  - Thor: {kind: titolo}
  - Captain America: {kind: titolo}
  - Hulk: {kind: titolo}
  - Black Panther: {kind: titolo}
  - Guardiani della Galassia
  - Doctor Strange: {kind: titolo}
  - Deadpool: {kind: titolo}

entries:
  - L'incredibile Hulk
  - "Avengers: Endgame"
  - "Avengers: Infinity War"
  - "Avengers: Age of Ultron"
  - Age of Ultron
  - Civil War
  - The Winter Soldier
  - "Thor: Ragnarok"
  - "Thor: Love and Thunder"
  - "Thor: The Dark World"
  - Ant-Man: {kind: titolo}
  - Ant-Man and the Wasp
  - Captain Marvel: {kind: titolo}
  - The Marvels
  - Black Widow: {kind: titolo}
  - Eternals
  - Shang-Chi: {kind: titolo}
  - Wakanda Forever
  - "Spider-Man: Homecoming"
  - Homecoming
  - Far from Home
  - No Way Home
  - Deadpool & Wolverine
  - Thunderbolts: {kind: titolo}
  - I Fantastici 4
  - X-Men: {kind: titolo}
  - Wolverine: {kind: titolo}
  - Logan: {kind: titolo}
  - Venom: {kind: titolo}
  - Morbius: {kind: titolo}
  - Blade: {kind: titolo}
  - Daredevil: {kind: titolo}
  - Elektra: {kind: titolo}
  - Ghost Rider: {kind: titolo}
  - The Punisher
  - Madame Web
  - Kraven: {kind: titolo}
