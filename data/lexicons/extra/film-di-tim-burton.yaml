format: 3
clue: È un film di Tim Burton
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film diretti da Tim Burton, Filmografia di Tim Burton]
within: [film, cartone-animato]

familiar:
  - Edward mani di forbice
  - La sposa cadavere
  - La fabbrica di cioccolato
  - Beetlejuice
  - Alice in Wonderland
  - Batman: {kind: titolo}
  - Nightmare Before Christmas

entries:
  - Batman - Il ritorno
  - Ed Wood
  - Mars Attacks!
  - Il mistero di Sleepy Hollow
  - Sleepy Hollow
  - Il pianeta delle scimmie
  - Big Fish: {kind: titolo}
  - Sweeney Todd
  - Dark Shadows
  - Frankenweenie
  - Big Eyes
  - Miss Peregrine
  - Dumbo: {kind: titolo}
  - Beetlejuice Beetlejuice

disputed:
  - Mercoledì: {kind: titolo}
