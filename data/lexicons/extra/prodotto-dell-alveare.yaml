format: 3
clue: È un prodotto dell'alveare
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Prodotti dell'alveare, Prodotti delle api, Prodotti dell'apicoltura]

familiar:
  - miele: {kind: cibo}
  - cera: {aliases: [cera d'api], kind: materiale}
  - pappa reale
  - propoli: {kind: altro}
  - polline: {kind: cibo}

entries:
  - veleno: {aliases: [veleno d'api, apitossina], kind: sostanza}
  - pane d'api
  - melata: {aliases: [miele di melata]}
  - favo: {kind: cibo}

disputed:
  - idromele
  - nettare: {kind: bevanda}
