format: 3
clue: È un personaggio di Cars
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Cars, Macchine di Cars]
within: [personaggio-disney]

familiar:
  - Saetta McQueen
  - Cricchetto
  - Sally
  - Doc Hudson
  - Luigi
  - Guido
  - Mack

entries:
  - Doc
  - Ramon
  - Flo
  - Fillmore
  - Sergente
  - Sceriffo
  - Red
  - Lizzie
  - Chick Hicks
  - The King
  - Strip Weathers
  - Francesco Bernoulli
  - Finn McMissile
  - Holley Shiftwell
  - Cruz Ramirez
  - Jackson Storm
  - Frank: {kind: personaggio}
  - Miles Axlerod
  - Professor Z
  - Smokey
  - Sterling
  - Tex: {kind: personaggio}
