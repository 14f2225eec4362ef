format: 3
clue: È una merendina
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Merendina confezionata, Nomi di merendine, Tipi di merendine]
within: [cibo]

familiar:
  - Girella: {kind: altro}
  - Fiesta: {kind: dolce}
  - Kinder Brioss
  - Kinder Délice
  - Buondì: {kind: dolce}
  - Flauti
  - crostatina
  - Kinder Fetta al Latte
  - Kinder Pinguì
  - Tegolino: {kind: dolce}
  - plumcake
  - Saccottino
  - Pangoccioli

entries:
  - Kinder Paradiso
  - Kinder Colazione Più
  - Kinder Pan e Cioc
  - Camille: {kind: dolce}
  - Nastrine
  - Baiocchi: {kind: dolce}
  - Trancino
  - Soldino: {kind: dolce}
  - Yo-Yo: {kind: altro}
  - Pan di Stelle: {kind: dolce}
  - Nutella B-ready
  - cornetto
  - croissant: {kind: dolce}
  - brioche: {kind: dolce}
  - muffin
  - ciambella: {kind: dolce}
  - treccina
  - sfogliatina
  - fagottino
  - tortina
  - rotolino
  - girandola
  - wafer
  - Kinder Maxi King
  - Kinder Cereali
  - Kinder Plumcake
  - Kinder Kornetti
  - Ciocorì
  - krapfen
  - donut
  - brownie
  - madeleine

disputed:
  - Kinder Bueno: {kind: dolce}
  - Ringo: {kind: dolce}
  - Mars: {kind: dolce}
  - Twix: {kind: dolce}
  - KitKat: {kind: dolce}
  - Duplo: {kind: dolce}
  - Tronky: {kind: dolce}
  - Oreo: {kind: dolce}
  - barretta

wrong:
  - lecca-lecca
  - Golia
  - Tic Tac: {kind: dolce}
  - mentina
