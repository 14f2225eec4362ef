format: 3
clue: È un film fantasy
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film di genere fantasy, Titoli di film fantasy]
within: [film, cartone-animato]

familiar:
  - Harry Potter: {kind: titolo}
  - Il Signore degli Anelli
  - Lo Hobbit
  - Le cronache di Narnia
  - La storia infinita

entries:
  - Animali fantastici
  - Eragon
  - Percy Jackson
  - La bussola d'oro
  - Stardust: {kind: titolo}
  - Labyrinth: {kind: titolo}
  - Willow: {kind: titolo}
  - Legend: {kind: titolo}
  - Ladyhawke
  - Excalibur: {kind: titolo}
  - Dragonheart
  - Conan il barbaro
  - Highlander: {kind: titolo}
  - Il labirinto del fauno
  - Maleficent: {kind: titolo}
  - Alice in Wonderland
  - Il mago di Oz
  - Jumanji
  - Pirati dei Caraibi
  - Twilight: {kind: titolo}
  - Hook: {kind: titolo}
  - Warcraft: {kind: titolo}
  - Dungeons & Dragons
  - La storia fantastica
  - Dragon Trainer
  - Inkheart
  - Spiderwick
  - Wicked
  - Fantaghirò: {kind: titolo}
  - Edward mani di forbice
