format: 3
clue: È un prodotto dell'alveare
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Prodotti dell'alveare, Prodotti delle api, Prodotti dell'apicoltura]

familiar:
  - miele: {kind: cibo}
  - cera: {kind: materiale}
  - pappa reale
  - propoli: {kind: altro}
  - polline: {kind: cibo}

entries:
  - cera d'api: {kind: altro}
  - veleno: {kind: sostanza}
  - veleno d'api
  - apitossina
  - pane d'api
  - melata
  - miele di melata
  - favo: {kind: cibo}

disputed:
  - idromele
  - nettare: {kind: bevanda}
