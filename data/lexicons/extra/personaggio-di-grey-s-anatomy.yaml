format: 3
clue: È un personaggio di Grey's Anatomy
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Grey's Anatomy]

familiar:
  - Meredith Grey
  - Derek Shepherd
  - Cristina Yang
  - Alex Karev
  - Miranda Bailey

entries:
  - Meredith
  - Derek
  - Cristina
  - Bailey
  - Izzie Stevens
  - George O'Malley
  - George: {kind: altro}
  - Richard Webber
  - Webber
  - Mark Sloan
  - Lexie
  - Callie Torres
  - Arizona
  - Owen Hunt
  - Owen
  - April Kepner
  - April
  - Jackson Avery
  - Jackson
  - Addison
  - Amelia: {kind: personaggio}
  - Jo Wilson
  - Maggie Pierce
  - Teddy Altman
  - Preston Burke
  - Burke
  - Andrew DeLuca
