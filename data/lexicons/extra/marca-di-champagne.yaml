format: 3
clue: È una marca di champagne o di spumante
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Champagne e spumanti famosi, Marche di bollicine]
within: [cosa]

familiar:
  - Moët & Chandon: {kind: marca}
  - Dom Pérignon: {kind: marca}
  - Veuve Clicquot: {kind: marca}
  - Ferrari: {kind: marca}
  - Berlucchi: {kind: marca}
  - Cinzano: {kind: marca}
  - Gancia: {kind: marca}
  - Martini: {kind: marca}

entries:
  - Moët: {kind: altro}
  - Krug: {kind: marca}
  - Cristal
  - Louis Roederer: {kind: altro}
  - Bollinger: {kind: altro}
  - Mumm: {kind: marca}
  - Pommery: {kind: altro}
  - Ruinart: {kind: altro}
  - Taittinger: {kind: altro}
  - Laurent-Perrier: {kind: altro}
  - Perrier-Jouët: {kind: altro}
  - Piper-Heidsieck: {kind: altro}
  - Pol Roger: {kind: altro}
  - Lanson: {kind: altro}
  - Armand de Brignac: {kind: altro}
  - Ca' del Bosco: {kind: marca}
  - Bellavista: {kind: marca}
  - Monte Rossa
  - Rotari
  - Cesarini Sforza
  - Mionetto: {kind: marca}
  - Valdo
  - Carpenè Malvolti: {kind: altro}
  - Bottega
  - Fontanafredda
  - Riccadonna
  - Tosti: {kind: altro}
  - Rocca dei Forti
