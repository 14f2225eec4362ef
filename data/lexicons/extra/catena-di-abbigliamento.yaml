format: 3
clue: È una catena di negozi di vestiti
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Catene di abbigliamento, Negozi di vestiti, Negozi di abbigliamento, Catene di moda]
within: [marca]

familiar:
  - Zara: {kind: marca}
  - H&M
  - OVS
  - Bershka: {kind: marca}
  - Primark
  - Benetton: {kind: marca}
  - Pull&Bear: {kind: marca}
  - Stradivarius: {kind: marca}

entries:
  - Mango: {kind: marca}
  - Terranova: {kind: marca}
  - Calliope: {kind: marca}
  - Alcott: {kind: marca}
  - Piazza Italia: {kind: marca}
  - Upim: {kind: marca}
  - Coin
  - Rinascente: {kind: marca}
  - Uniqlo: {kind: marca}
  - Kiabi: {kind: marca}
  - C&A
  - Sisley: {kind: marca}
  - Motivi
  - Oltre
  - Fiorella Rubino
  - Camicissima
  - Gutteridge
  - Celio: {kind: marca}
  - Conbipel
  - Original Marines
  - Tally Weijl
  - Subdued
  - Brandy Melville
  - Hollister
  - Abercrombie: {kind: marca}
  - Gap
  - Massimo Dutti
  - COS
  - New Yorker
  - Pimkie
  - Desigual
  - Calzedonia
  - Intimissimi
  - Tezenis
  - Yamamay: {kind: marca}
  - Decathlon
  - Foot Locker: {kind: marca}
  - Cisalfa: {kind: marca}
  - Pepco: {kind: marca}
