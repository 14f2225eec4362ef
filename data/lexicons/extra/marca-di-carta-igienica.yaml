format: 3
clue: È una marca di carta igienica o di fazzoletti
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marche di carta igienica, Marche di carta da casa]

familiar:
  - Scottex
  - Regina: {kind: marca}
  - Foxy: {kind: marca}
  - Tempo
  - Tenderly

entries:
  - Kleenex
  - Nicky: {kind: marca}
  - Lotus
  - Tutto
  - Perla
  - Grazie: {kind: altro}
  - Floralys
  - Renova
  - Zewa
