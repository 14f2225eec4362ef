format: 3
clue: È una pedina del Monopoli
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Pedine del Monopoli, Segnalini del Monopoli, Pedine del Monopoly]

familiar:
  - fiasco: {kind: altro}
  - candela: {kind: altro}
  - fungo: {aliases: [funghetto], kind: altro}
  - paperella: {aliases: [papera], kind: altro}
  - cappello: {aliases: [cilindro], kind: altro}
  - cane: {aliases: [cagnolino], kind: altro}
  - automobile: {aliases: [macchina, macchinina, auto], kind: altro}
  - ditale: {kind: altro}

entries:
  - piantina: {aliases: [pianta, vaso], kind: altro}
  - pera: {kind: altro}
  - ferro da stiro: {kind: altro}
  - carriola: {kind: altro}
  - scarpa: {aliases: [scarpone, stivale], kind: altro}
  - nave: {aliases: [corazzata], kind: altro}
  - gatto: {kind: altro}
  - pinguino: {kind: altro}
  - dinosauro: {aliases: [T-Rex], kind: altro}
  - cannone: {kind: altro}
  - cavallo: {aliases: [cavaliere], kind: altro}
  - sacco di soldi

disputed:
  - mela: {kind: altro}
  - bottiglia: {kind: altro}
