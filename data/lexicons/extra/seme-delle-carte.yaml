format: 3
clue: È un seme delle carte
coverage: complete
theme: svago
difficulty: hard
source: model-written
wordings: [Semi delle carte da gioco, Semi di un mazzo di carte]

familiar:
  - cuori: {kind: gioco}
  - quadri
  - fiori
  - picche: {kind: gioco}
  - coppe
  - denari
  - spade
  - bastoni

entries:
  - ori

disputed:
  - mazze
  - ghiande
  - foglie
  - campanelli
  - diamanti
  - monete
