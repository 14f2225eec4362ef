format: 2
clue: È uno dei moschettieri
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [I tre moschettieri, Nomi dei moschettieri, Moschettieri di Dumas]

familiar:
  - Athos
  - Porthos
  - Aramis
  - D'Artagnan
