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
  - Ender Dragon: {aliases: [Drago dell'End]}
  - Wither
  - Slime

entries:
  - Ghast
  - Blaze
  - Warden
  - Phantom
  - Piglin
  - Piglin bruto
  - Piglin zombificato: {aliases: [Pigman]}
  - Hoglin
  - Zoglin
  - Shulker
  - Endermite
  - Vex
  - Breeze
  - Creaking
  - annegato: {aliases: [Drowned]}
  - Husk
  - Stray
  - Bogged
  - guardiano
  - guardiano antico
  - saccheggiatore: {aliases: [Pillager]}
  - vendicatore: {aliases: [Vindicator]}
  - evocatore: {aliases: [Evoker]}
  - devastatore: {aliases: [Ravager]}
  - cubo di magma: {aliases: [Magma Cube]}
  - pesciolino d'argento: {aliases: [Silverfish]}
  - scheletro wither
  - ragno delle caverne
  - villico zombie

disputed:
  - Herobrine
  - golem di ferro
