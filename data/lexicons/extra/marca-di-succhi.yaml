format: 3
clue: È una marca di succhi di frutta
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Marche di succhi di frutta, Succhi di frutta di marca, Marchi di succhi]
within: [marca]

familiar:
  - Yoga: {kind: marca}
  - Santal: {kind: marca}
  - Skipper: {kind: marca}
  - Zuegg: {kind: marca}
  - Valfrutta: {kind: marca}
  - Pago: {kind: marca}

entries:
  - Bravo: {kind: marca}
  - Rauch: {kind: altro}
  - Pfanner: {kind: marca}
  - Derby: {kind: marca}
  - Derby Blue: {kind: altro}
  - Del Monte: {kind: marca}
  - Tropicana: {kind: marca}
  - Capri-Sun: {kind: marca}
  - Billy: {kind: marca}
  - Looza
  - Innocent
  - Jolly Colombani  # ok: spelling
  - Alce Nero
  - Sterilgarda
  - Parmalat
  - Granini
  - Minute Maid: {kind: altro}
  - Cappy: {kind: altro}
  - Ocean Spray
  - Chiquita: {kind: marca}
  - Dole: {kind: marca}
  - Melinda: {kind: marca}
  - Plasmon: {kind: marca}
  - Mellin
  - Amita
  - Puertosol
  - Coop: {kind: marca}
  - Conad: {kind: marca}
  - Esselunga: {kind: marca}
