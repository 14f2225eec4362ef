format: 3
clue: È un personaggio di Peppa Pig
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Peppa Pig]

familiar:
  - Peppa
  - George
  - Mamma Pig
  - Papà Pig
  - Nonno Pig
  - Nonna Pig
  - Suzy Pecora

entries:
  - Suzy
  - Rebecca Coniglio
  - Rebecca
  - Danny Cane
  - Danny
  - Pedro Pony
  - Pedro
  - Candy Gatto
  - Candy: {kind: personaggio}
  - Emily Elefante
  - Emily
  - Zoe Zebra
  - Zoe
  - Freddy Volpe
  - Freddy
  - Richard Coniglio
  - Edmond Elefante
  - Madame Gazzella
  - Signorina Coniglio
  - Nonno Cane
  - Signor Toro
  - Signor Patata
  - Chloé
  - Zio Pig
  - Zia Pig
  - Evie
  - Polly
  - Signor Dinosauro
