format: 3
clue: È un modello della Toyota
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Auto della Toyota, Macchine Toyota]
within: [modello-di-auto]

familiar:
  - Yaris: {kind: altro}
  - Aygo: {kind: altro}
  - Corolla: {kind: altro}
  - RAV4: {kind: altro}
  - C-HR: {kind: altro}
  - Prius: {kind: altro}
  - Auris: {kind: altro}

entries:
  - Yaris Cross: {kind: altro}
  - Aygo X: {kind: altro}
  - Land Cruiser: {kind: altro}
  - Hilux: {kind: altro}
  - Supra: {kind: altro}
  - Celica: {kind: altro}
  - MR2: {kind: altro}
  - GT86: {kind: altro}
  - Avensis: {kind: altro}
  - Camry: {kind: altro}
  - Carina
  - Verso
  - iQ
  - Urban Cruiser: {kind: altro}
  - Highlander
  - Mirai
  - Proace
  - bZ4X: {kind: altro}
