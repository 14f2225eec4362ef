format: 3
clue: È un sospettato del Cluedo
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Sospettati del Cluedo, Personaggi del Cluedo, Indiziati del Cluedo]

familiar:
  - Miss Scarlett: {aliases: [Scarlett, Scarlet, Signorina Scarlett]}
  - Colonnello Mustard: {aliases: [Mustard]}
  - Professor Plum: {aliases: [Plum]}
  - Signora Peacock: {aliases: [Peacock, Mrs Peacock, Signora Pavone, Pavone]}
  - Reverendo Green: {aliases: [Green, Mr Green, Dottor Verde, Verde]}
  - Signora White: {aliases: [White, Mrs White, Signora Bianchi, Bianchi]}

entries:
  - Dottoressa Orchid: {aliases: [Orchid]}

disputed:
  - Dottor Black: {aliases: [Black]}
