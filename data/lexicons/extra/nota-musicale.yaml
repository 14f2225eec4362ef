format: 2
clue: È una nota musicale
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Le sette note, Note della scala musicale, Nomi delle note]

familiar:
  - do
  - re
  - mi
  - fa
  - sol
  - la
  - si

entries:
  - do diesis
  - re diesis
  - fa diesis
  - sol diesis
  - la diesis
  - re bemolle
  - mi bemolle
  - sol bemolle
  - la bemolle
  - si bemolle
  - ut
  - mi diesis
  - si diesis
  - do bemolle
  - fa bemolle

disputed:
  - semibreve
  - minima
  - semiminima
  - croma
  - semicroma
  - biscroma
  - semibiscroma
  - diesis
  - bemolle
