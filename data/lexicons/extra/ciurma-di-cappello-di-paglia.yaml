format: 3
clue: È un membro della ciurma di Cappello di paglia
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Ciurma di One Piece, Ciurma di Cappello di paglia, Ciurma di Luffy, Ciurma di Rubber, Pirati di Cappello di paglia]
within: [personaggio-dei-cartoni]

familiar:
  - Luffy: {aliases: [Rufy, Rubber, Monkey D. Luffy]}
  - Zoro: {aliases: [Roronoa Zoro]}
  - Nami
  - Sanji
  - Usopp: {aliases: [Usop]}
  - Chopper: {aliases: [TonyTony Chopper, Renny Renny Chopper]}

entries:
  - Nico Robin: {aliases: [Robin]}
  - Franky
  - Brook
  - Jinbe: {aliases: [Jinbei, Jimbei]}

disputed:
  - Bibi: {aliases: [Vivi]}
