format: 3
clue: È un professore di Hogwarts
coverage: common
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Insegnanti di Hogwarts, Professori di Harry Potter]
within: [harry-potter]

familiar:
  - Albus Silente
  - Severus Piton
  - Minerva McGranitt
  - Rubeus Hagrid
  - Remus Lupin
  - Dolores Umbridge

entries:
  - Filius Vitious
  - Pomona Sprite
  - Sibilla Cooman
  - Horace Lumacorno
  - Gilderoy Allock
  - Quirinus Raptor
  - Alastor Moody
  - Madama Bumb
  - Rüf: {kind: personaggio}
  - Fiorenzo: {kind: personaggio}
  - Sinistra
  - Vector
  - Charity Burbage
  - Caporal
  - Amycus Carrow
  - Alecto Carrow

disputed:
  - Neville Paciock
  - Gazza
  - Barty Crouch Jr.
