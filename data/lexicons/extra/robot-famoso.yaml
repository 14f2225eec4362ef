format: 3
clue: È un robot famoso
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Robot dei film e dei cartoni, Nomi di robot, Robot dei cartoni animati]

familiar:
  - Goldrake: {kind: personaggio}
  - Mazinga: {kind: personaggio}
  - Jeeg: {kind: personaggio}
  - WALL-E
  - R2-D2
  - C-3PO
  - Terminator
  - Optimus Prime
  - Doraemon
  - Baymax

entries:
  - C1-P8
  - Bumblebee
  - Megatron
  - Bender
  - RoboCop: {kind: altro}
  - EVE
  - BB-8
  - Gundam
  - Daitarn 3: {kind: personaggio}
  - Voltron
  - Daltanious
  - Trider G7
  - Astro Boy
  - Arale
  - Emiglio
  - Numero 5
  - Ultron
  - Visione
  - Gigante di ferro
  - Roz
  - Data
  - HAL 9000
  - Robby
  - Chappie
  - Mega Man
  - Edi
  - Asimo
