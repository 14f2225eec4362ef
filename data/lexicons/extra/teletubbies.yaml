format: 3
clue: È uno dei Teletubbies
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei Teletubbies, Personaggi dei Teletubbies]

familiar:
  - Tinky Winky
  - Dipsy
  - Laa-Laa
  - Po: {kind: personaggio}

entries:
  - Lala

disputed:
  - Noo-Noo
  - Sole
