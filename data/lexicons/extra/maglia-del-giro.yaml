format: 3
clue: È una maglia del Giro d'Italia
coverage: partial
theme: svago
difficulty: hard
source: model-written
inflect: none
wordings: [Maglie del Giro d'Italia, Colori delle maglie del Giro d'Italia]

familiar:
  - maglia rosa: {aliases: [rosa]}
  - maglia ciclamino: {aliases: [ciclamino]}
  - maglia azzurra: {aliases: [azzurra, azzurro]}
  - maglia bianca: {aliases: [bianca, bianco]}

entries:
  - maglia verde: {aliases: [verde]}
  - maglia nera: {aliases: [nera, nero]}
  - maglia rossa: {aliases: [rossa, rosso]}

disputed:
  - blu: {kind: colore}
  - viola: {kind: colore}
