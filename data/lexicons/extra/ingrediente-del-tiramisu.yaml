format: 3
clue: È un ingrediente del tiramisù
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Si mette nel tiramisù, Cosa serve per fare il tiramisù]
within: [cosa]

familiar:
  - mascarpone
  - savoiardi
  - caffè
  - uova
  - zucchero
  - cacao

entries:
  - cacao amaro
  - cacao in polvere
  - tuorlo: {kind: cibo}
  - albume: {kind: cibo}
  - biscotti
  - Pavesini
  - marsala
  - cioccolato: {kind: cibo}
  - scaglie di cioccolato

disputed:
  - panna
  - rum
  - liquore
  - amaretto
  - latte: {kind: cibo}
  - fragole
  - Nutella: {kind: cibo}
  - pan di Spagna
  - sale
  - vaniglia
  - crema: {kind: cibo}
  - zabaione
  - ricotta
  - pistacchio
  - acqua
  - zucchero a velo
  - Oro Saiwa
