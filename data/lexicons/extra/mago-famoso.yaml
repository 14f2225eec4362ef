format: 3
clue: È un mago famoso
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Maghi celebri, Nomi di maghi, Maghi e illusionisti]

familiar:
  - Merlino: {kind: personaggio}
  - Harry Potter: {kind: personaggio}
  - Gandalf
  - Silente
  - Houdini
  - Silvan
  - David Copperfield
  - Mago di Oz

entries:
  - Copperfield
  - Voldemort
  - Piton
  - Hermione
  - Ron Weasley
  - Saruman
  - Radagast
  - Doctor Strange
  - Mandrake
  - Jafar
  - Gargamella
  - Maga Magò
  - Morgana: {kind: personaggio}
  - Circe
  - Amelia: {kind: personaggio}
  - Prospero
  - Howl
  - Mago Zurlì
  - Mago Forest
  - Mago Otelma
  - Giucas Casella
  - Tony Binarelli
  - Raul Cremona
  - Mago Casanova
  - Dynamo
  - David Blaine
  - Criss Angel
  - Cagliostro
