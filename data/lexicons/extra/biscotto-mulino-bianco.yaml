format: 3
clue: È un prodotto del Mulino Bianco
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Biscotti e merendine Mulino Bianco]
within: [cosa]

familiar:
  - Macine
  - Abbracci
  - Pan di Stelle: {kind: dolce}
  - Tarallucci
  - Galletti: {kind: dolce}
  - Baiocchi: {kind: dolce}
  - Flauti
  - Camille: {kind: dolce}
  - Tegolino: {kind: dolce}
  - Saccottino

entries:
  - Campagnole
  - Rigoli
  - Ritornelli
  - Batticuori
  - Nascondini
  - Pannocchie
  - Molinetti
  - Spicchi di Sole
  - Girotondi
  - Cuor di Mela
  - Settembrini: {kind: dolce}
  - Buongrano
  - Chicche
  - Primizie
  - Gemme
  - Scacchieri
  - Nastrine
  - Pangoccioli
  - Crostatina
  - Plumcake
  - Cornetti
  - Trancino
  - Soldino: {kind: dolce}
  - Fette biscottate
  - Pan Bauletto: {kind: altro}
  - Pan Carré
  - Cracker
  - Grissini
  - Michetti: {kind: altro}
  - Sfilatini
  - Focaccelle
