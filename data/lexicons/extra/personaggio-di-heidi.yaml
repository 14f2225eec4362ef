format: 2
clue: È un personaggio di Heidi
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Heidi]

familiar:
  - Heidi
  - Peter
  - Clara
  - Nonno
  - Signorina Rottenmeier
  - Nebbia
  - Fiocco di Neve

entries:
  - Rottenmeier
  - Zia Dete
  - Signor Sesemann
  - Sebastiano
  - Tinette
  - Nonna
  - Brigida
  - Bianchina
  - Diana
  - Dottore
