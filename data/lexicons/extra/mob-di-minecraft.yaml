format: 3
clue: È una creatura di Minecraft
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Mob di Minecraft, Mostri e animali di Minecraft]

familiar:
  - creeper
  - zombie
  - scheletro
  - enderman
  - ragno: {kind: altro}
  - villager
  - maiale
  - mucca: {kind: altro}
  - pecora
  - gallina
  - Ender Dragon: {kind: altro}

entries:
  - abitante
  - pollo
  - drago: {kind: creatura}
  - wither
  - warden
  - ghast
  - blaze
  - slime
  - strega: {kind: creatura}
  - piglin
  - hoglin
  - phantom
  - shulker
  - guardiano
  - annegato
  - pillager
  - golem di ferro
  - golem di neve
  - cubo di magma
  - pesciolino d'argento: {kind: altro}
  - strider
  - allay
  - sniffer
  - lupo
  - gatto
  - cavallo
  - asino
  - lama
  - coniglio
  - volpe
  - panda
  - ape
  - capra: {kind: altro}
  - rana
  - axolotl: {kind: altro}
  - delfino
  - calamaro: {kind: altro}
  - tartaruga
  - pappagallo
  - pipistrello: {kind: altro}
  - orso polare: {kind: altro}
  - cammello
  - armadillo: {kind: altro}
  - ocelot: {kind: altro}
  - mooshroom
  - salmone
  - merluzzo: {kind: altro}
