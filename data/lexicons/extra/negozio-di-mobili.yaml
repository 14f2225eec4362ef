format: 3
clue: È un negozio o una marca di mobili
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Negozi di mobili, Marche di mobili, Marche di arredamento, Mobilifici]
within: [marca]

familiar:
  - Ikea
  - Mondo Convenienza: {kind: marca}
  - Poltronesofà
  - Scavolini
  - Maisons du Monde: {kind: marca}
  - Conforama
  - Chateau d'Ax

entries:
  - Divani & Divani
  - Natuzzi
  - Mercatone Uno
  - Aiazzone
  - Semeraro
  - Ricci Casa
  - Jysk: {kind: marca}
  - Leroy Merlin: {kind: marca}
  - Lube
  - Veneta Cucine
  - Snaidero
  - Berloni
  - Stosa
  - Febal
  - Arredo3
  - Kartell
  - Poltrona Frau
  - Cassina: {kind: marca}
  - B&B Italia
  - Molteni: {kind: marca}
  - Poliform
  - Calligaris: {kind: marca}
  - Lago
  - Flou
  - Foppapedretti
