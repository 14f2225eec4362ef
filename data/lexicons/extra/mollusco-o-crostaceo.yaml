format: 3
clue: È un mollusco o un crostaceo
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Molluschi e crostacei]
within: [animale]
includes: [mollusco, crostaceo]

familiar:
  - cozza
  - vongola
  - gambero
  - granchio
  - polpo
  - aragosta
  - calamaro
