format: 3
clue: È un blocco di Minecraft
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Materiali di Minecraft, Tipi di blocchi di Minecraft]
within: [cosa]

familiar:
  - terra
  - pietra
  - legno
  - sabbia
  - diamante
  - ossidiana
  - ferro
  - oro
  - vetro
  - TNT
  - lana

entries:
  - erba
  - pietrisco
  - cobblestone
  - ghiaia
  - argilla
  - carbone
  - rame
  - smeraldo
  - lapislazzuli
  - redstone
  - netherite
  - netherrack
  - bedrock
  - quarzo
  - ametista
  - granito
  - diorite
  - andesite
  - ardesia
  - basalto
  - arenaria
  - mattoni
  - terracotta
  - calcestruzzo
  - ghiaccio
  - neve
  - foglie
  - assi
  - luminite
  - sabbia delle anime
  - magma
  - spugna
  - slime
  - zucca
  - cactus: {kind: altro}
  - fieno
  - libreria
  - fornace
  - banco da lavoro
  - baule
  - pistone
  - acqua
  - lava
