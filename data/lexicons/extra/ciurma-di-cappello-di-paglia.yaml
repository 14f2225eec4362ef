format: 3
clue: È un membro della ciurma di Cappello di paglia
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Ciurma di One Piece, Ciurma di Cappello di paglia, Ciurma di Luffy, Ciurma di Rubber, Pirati di Cappello di paglia]
within: [personaggio-dei-cartoni]

familiar:
  - Luffy
  - Zoro
  - Nami
  - Sanji
  - Usopp
  - Chopper

entries:
  - TonyTony Chopper
  - Renny Renny Chopper
  - Nico Robin
  - Robin: {kind: altro}
  - Franky
  - Brook
  - Jinbe
  - Jinbei: {kind: altro}
  - Jimbei

disputed:
  - Bibi
  - Vivi: {kind: altro}
