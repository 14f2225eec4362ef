format: 3
clue: È un personaggio dei Pirati dei Caraibi
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi dei Pirati dei Caraibi]

familiar:
  - Jack Sparrow
  - Will Turner
  - Elizabeth Swann
  - Barbossa
  - Davy Jones

entries:
  - Elizabeth
  - Gibbs
  - Norrington
  - Sputafuoco Bill
  - Tia Dalma
  - Calypso
  - Beckett
  - Barbanera
  - Angelica
  - Salazar: {kind: personaggio}
  - Pintel
  - Ragetti
  - Sao Feng
  - Henry Turner
  - Carina
  - Kraken
