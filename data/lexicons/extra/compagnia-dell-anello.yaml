format: 3
clue: È un membro della Compagnia dell'Anello
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Membri della Compagnia dell'Anello, Componenti della Compagnia dell'Anello, La Compagnia dell'Anello]

familiar:
  - Frodo
  - Gandalf
  - Aragorn
  - Legolas
  - Gimli
  - Sam

entries:
  - Frodo Baggins: {kind: altro}
  - Baggins
  - Gandalf il Grigio
  - Mithrandir
  - Passolungo
  - Samvise
  - Samvise Gamgee: {kind: altro}
  - Sam Gamgee
  - Samwise
  - Gamgee
  - Boromir
  - Merry
  - Meriadoc
  - Meriadoc Brandibuck
  - Pipino
  - Peregrino Tuc
  - Pippin
  - Peregrino: {kind: altro}
