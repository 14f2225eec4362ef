format: 3
clue: È un modello dell'Alfa Romeo
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Auto dell'Alfa Romeo, Macchine Alfa Romeo]

familiar:
  - Giulia
  - Giulietta
  - Stelvio
  - MiTo: {kind: altro}
  - Tonale: {kind: altro}
  - "147": {kind: altro}
  - "156": {kind: altro}
  - "159": {kind: altro}

entries:
  - Junior
  - Brera
  - GT
  - GTV: {kind: altro}
  - GTA: {kind: altro}
  - Spider
  - Duetto: {kind: altro}
  - Alfetta: {kind: altro}
  - Alfasud: {kind: altro}
  - Sprint
  - Arna: {kind: altro}
  - Montreal
  - "33": {kind: altro}
  - "33 Stradale"
  - "75": {kind: altro}
  - "90"
  - "145": {kind: altro}
  - "146"
  - "155": {kind: altro}
  - "164": {kind: altro}
  - "166": {kind: altro}
  - "4C": {kind: altro}
  - "8C": {kind: altro}
  - "6C"
  - "1750"
  - "1900"
  - "2000"
  - Alfa 6
  - SZ
  - Disco Volante
  - Matta: {kind: altro}

disputed:
  - Milano
  - Quadrifoglio
