format: 2
clue: È una figura musicale
coverage: complete
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Valori delle note, Durate delle note]

familiar:
  - semibreve
  - minima
  - semiminima
  - croma
  - semicroma
  - biscroma
  - semibiscroma

entries:
  - intero
  - metà
  - quarto
  - ottavo
  - sedicesimo
  - trentaduesimo
  - sessantaquattresimo
  - breve
  - lunga
  - massima
  - fusa

disputed:
  - pausa
  - terzina
