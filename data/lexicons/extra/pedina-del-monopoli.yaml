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
  - fungo: {kind: altro}
  - paperella: {kind: altro}
  - cappello: {kind: altro}
  - cane: {kind: altro}
  - automobile: {kind: altro}
  - ditale: {kind: altro}

entries:
  - funghetto: {kind: altro}
  - papera: {kind: altro}
  - cilindro: {kind: altro}
  - cagnolino: {kind: altro}
  - macchina: {kind: altro}
  - macchinina: {kind: altro}
  - auto: {kind: altro}
  - piantina: {kind: altro}
  - pianta: {kind: altro}
  - vaso: {kind: altro}
  - pera: {kind: altro}
  - ferro da stiro: {kind: altro}
  - carriola: {kind: altro}
  - scarpa: {kind: altro}
  - scarpone: {kind: altro}
  - stivale: {kind: altro}
  - nave: {kind: altro}
  - corazzata: {kind: altro}
  - gatto: {kind: altro}
  - pinguino: {kind: altro}
  - dinosauro: {kind: altro}
  - T-Rex: {kind: altro}
  - cannone: {kind: altro}
  - cavallo: {kind: altro}
  - cavaliere: {kind: altro}
  - sacco di soldi

disputed:
  - mela: {kind: altro}
  - bottiglia: {kind: altro}
