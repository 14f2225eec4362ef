format: 3
clue: È una delle Tartarughe Ninja
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi delle Tartarughe Ninja, Ninja Turtles]

familiar:
  - Leonardo
  - Raffaello
  - Donatello
  - Michelangelo

entries:
  - Leo: {kind: personaggio}
  - Raph
  - Donnie
  - Mikey

disputed:
  - Splinter
  - Venus
