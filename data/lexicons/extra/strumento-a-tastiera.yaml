format: 3
clue: È uno strumento a tastiera
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
tails: [size, free]
wordings: [Strumenti musicali con i tasti]
within: [strumento-musicale]

familiar:
  - pianoforte
  - organo
  - tastiera
  - fisarmonica
  - clavicembalo

entries:
  - pianola
  - sintetizzatore
  - armonium
  - celesta
  - clavicordo
  - spinetta
  - virginale
  - fortepiano
  - melodica
  - diamonica
  - clavietta
  - organetto
  - organo Hammond
  - mellotron
  - keytar
  - piano elettrico
  - bandoneon
  - cembalo

disputed:
  - ghironda
  - xilofono
  - carillon
