format: 2
clue: È un personaggio di The Big Bang Theory
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di The Big Bang Theory]

familiar:
  - Sheldon
  - Leonard
  - Penny
  - Howard
  - Raj
  - Amy
  - Bernadette

entries:
  - Stuart
  - Barry Kripke
  - Leslie Winkle
  - Wil Wheaton
  - Priya
  - Emily
  - Zack
  - Mary Cooper
  - Beverly
  - Bert
