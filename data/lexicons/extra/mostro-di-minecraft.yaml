format: 3
clue: È un mostro di Minecraft
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Mostri di Minecraft, Mob ostili di Minecraft, Nemici di Minecraft]

familiar:
  - Creeper
  - zombie
  - scheletro
  - Enderman
  - ragno
  - strega
  - Ender Dragon
  - Wither
  - Slime

entries:
  - Ghast
  - Blaze
  - Warden
  - Phantom
  - Piglin
  - Piglin bruto
  - Piglin zombificato
  - Hoglin
  - Zoglin
  - Shulker
  - Endermite
  - Vex
  - Breeze
  - Creaking
  - annegato
  - Drowned
  - Husk
  - Stray
  - Bogged
  - guardiano
  - guardiano antico
  - saccheggiatore
  - vendicatore
  - Vindicator: {kind: altro}
  - evocatore
  - Evoker
  - devastatore
  - Ravager: {kind: altro}
  - cubo di magma
  - Magma Cube
  - pesciolino d'argento
  - Silverfish
  - scheletro wither
  - ragno delle caverne
  - villico zombie

disputed:
  - Herobrine
  - golem di ferro
