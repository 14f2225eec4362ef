format: 3
clue: È un modello della Citroën
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Auto della Citroën, Macchine Citroën]
within: [modello-di-auto]

familiar:
  - C3: {kind: altro}
  - C1: {kind: altro}
  - C4
  - "2CV": {kind: altro}
  - Berlingo
  - Picasso: {kind: altro}

entries:
  - Due Cavalli: {kind: altro}
  - C2: {kind: altro}
  - C5: {kind: altro}
  - C6
  - C8
  - C3 Aircross: {kind: altro}
  - C5 Aircross: {kind: altro}
  - Cactus: {kind: altro}
  - Saxo: {kind: altro}
  - Xsara: {kind: altro}
  - Xantia: {kind: altro}
  - Ami: {kind: altro}
  - Dyane: {kind: altro}
  - Méhari: {kind: altro}
  - DS
  - Squalo
  - DS3
  - AX
  - BX
  - CX
  - ZX
  - XM
  - Visa: {kind: altro}
  - Nemo
  - Jumper
  - Jumpy
  - Pluriel: {kind: altro}
