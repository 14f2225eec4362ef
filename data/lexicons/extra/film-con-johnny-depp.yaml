format: 3
clue: È un film con Johnny Depp
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Johnny Depp]
within: [film, cartone-animato]

familiar:
  - Pirati dei Caraibi
  - Edward mani di forbice
  - La fabbrica di cioccolato
  - Alice in Wonderland

entries:
  - La maledizione della prima luna
  - Il mistero di Sleepy Hollow
  - Sweeney Todd
  - Dark Shadows
  - Chocolat
  - Blow: {kind: titolo}
  - Donnie Brasco
  - Paura e delirio a Las Vegas
  - Neverland
  - The Tourist
  - Ed Wood
  - Nemico pubblico
  - Secret Window
  - La nona porta
  - The Lone Ranger
  - Animali fantastici
  - Assassinio sull'Orient Express
  - Transcendence
  - Black Mass
  - Mortdecai
  - Buon compleanno Mr. Grape
  - Cry-Baby
  - Nightmare: {kind: titolo}
  - Platoon
  - Dead Man
  - Rango: {kind: titolo}
  - La sposa cadavere
