format: 3
clue: È un parco divertimenti
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Parchi a tema, Parchi tematici]

familiar:
  - Gardaland: {kind: altro}
  - Mirabilandia
  - Disneyland
  - Leolandia
  - MagicLand
  - Legoland
  - Italia in Miniatura

entries:
  - Eurodisney
  - Cinecittà World
  - Movieland
  - Caneva
  - Aquafan
  - Zoomarine
  - Etnaland
  - Fiabilandia
  - Oltremare
  - Edenlandia
  - Cavallino Matto
  - Cowboyland
  - Ondaland
  - Zoosafari
  - Luneur
  - Europa-Park
  - PortAventura
  - Universal Studios
  - Disney World
  - Parc Astérix
  - Prater
  - Tivoli
  - Efteling
  - Phantasialand
  - SeaWorld
  - Six Flags
  - Ferrari World
  - Zoom
