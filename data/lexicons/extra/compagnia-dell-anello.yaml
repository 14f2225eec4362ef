format: 3
clue: È un membro della Compagnia dell'Anello
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Membri della Compagnia dell'Anello, Componenti della Compagnia dell'Anello, La Compagnia dell'Anello]

familiar:
  - Frodo: {aliases: [Frodo Baggins, Baggins]}
  - Gandalf: {aliases: [Gandalf il Grigio, Mithrandir]}
  - Aragorn: {aliases: [Grampasso, Passolungo]}
  - Legolas
  - Gimli
  - Sam: {aliases: [Samvise, Samvise Gamgee, Sam Gamgee, Samwise, Gamgee]}

entries:
  - Boromir
  - Merry: {aliases: [Meriadoc, Meriadoc Brandibuck]}
  - Pipino: {aliases: [Peregrino Tuc, Pippin, Peregrino]}
