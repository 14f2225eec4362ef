format: 3
clue: È un fiore con il bulbo
coverage: partial
theme: piante
difficulty: hard
source: model-written
wordings: [Fiori con il bulbo, Fiori da bulbo, Fiori bulbosi, Bulbose]
within: [fiore, pianta]

familiar:
  - tulipano: {kind: fiore}
  - narciso: {kind: fiore}
  - giacinto: {kind: fiore}
  - giglio: {kind: fiore}
  - iris: {kind: fiore}
  - gladiolo
  - bucaneve: {kind: fiore}
  - croco: {kind: fiore}

entries:
  - amarillide: {kind: fiore}
  - fresia
  - giunchiglia: {kind: fiore}
  - muscari
  - lilium
  - zafferano: {kind: fiore}
  - colchico
  - fritillaria
  - scilla: {kind: fiore}
  - allium
  - aglio ornamentale
  - tuberosa
  - nerine
  - ornitogalo
  - campanellino: {kind: fiore}
  - crocosmia
  - ixia
  - dalia: {kind: fiore}
  - ciclamino: {kind: fiore}
  - anemone: {kind: fiore}
  - ranuncolo
  - calla: {kind: fiore}

disputed:
  - begonia: {kind: fiore}
  - mughetto: {kind: fiore}
  - agapanto
  - peonia: {kind: fiore}
