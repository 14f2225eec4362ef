format: 3
clue: È un personaggio di Breaking Bad
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Breaking Bad]

familiar:
  - Walter White
  - Jesse Pinkman
  - Skyler
  - Hank
  - Saul Goodman
  - Gus Fring
  - Mike: {kind: personaggio}

entries:
  - Heisenberg
  - Walter
  - Jesse
  - Saul
  - Gus
  - Walter Junior
  - Marie
  - Tuco
  - Hector Salamanca
  - Todd
  - Lydia
  - Jane
  - Gale
  - Badger
  - Skinny Pete
  - Huell
  - Gomez
  - Holly: {kind: personaggio}
