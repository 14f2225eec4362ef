format: 3
clue: È un personaggio dei Peanuts
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi dei Peanuts, Personaggi di Snoopy, Personaggi di Charlie Brown, Peanuts]
within: [personaggio-dei-cartoni]

familiar:
  - Snoopy
  - Charlie Brown
  - Linus
  - Lucy
  - Woodstock
  - Sally
  - Schroeder
  - Piperita Patty

entries:
  - Marcie
  - Franklin
  - Pig-Pen
  - Replica
  - Spike
  - Violet
  - Patty
  - Frieda
  - Shermy
  - Ragazzina dai capelli rossi
