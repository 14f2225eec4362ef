format: 3
clue: È una catena di negozi di elettronica
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Negozi di elettronica, Catene di elettronica, Negozi di elettrodomestici]

familiar:
  - MediaWorld: {kind: marca}
  - Unieuro: {kind: marca}
  - Euronics: {kind: marca}
  - Trony: {kind: marca}
  - Expert: {kind: marca}

entries:
  - Comet
  - Apple Store
  - GameStop: {kind: marca}
  - Saturn
  - Marco Polo: {kind: marca}
  - Eldo
  - Darty
  - Fnac
  - Sinergy
  - Best Buy
  - R-Store
