format: 3
clue: È un personaggio dei Looney Tunes
coverage: common
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Looney Tunes, I Looney Toons]
within: [personaggio-dei-cartoni]

familiar:
  - Bugs Bunny
  - Daffy Duck: {kind: personaggio}
  - Titti
  - Silvestro: {kind: personaggio}
  - Willy il Coyote
  - Beep Beep
  - Taz: {kind: personaggio}
  - Speedy Gonzales: {kind: personaggio}
  - Porky Pig: {kind: personaggio}

entries:
  - Lola Bunny
  - Taddeo
  - Elmer Fudd
  - Yosemite Sam
  - Marvin il marziano
  - Pepé Le Pew
  - Pepé la puzzola
  - Foghorn Leghorn
  - Nonna
  - Ettore
  - Silvestrino
  - Petunia
  - Gossamer
  - Strega Hazel
  - Penelope
  - Sam Canepastore
  - Ralph il lupo
  - Michigan J. Frog

wrong:
  - Tom
  - Jerry
  - Paperino: {kind: personaggio}
