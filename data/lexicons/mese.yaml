format: 1
clue: È un mese dell'anno
coverage: complete
theme: scienza
difficulty: easy
source: model-written
inflect: none
nouns: [mese]
tails: []

familiar:
  - gennaio
  - febbraio
  - marzo
  - aprile
  - maggio
  - giugno
  - luglio
  - agosto
  - settembre
  - ottobre
  - novembre
  - dicembre
