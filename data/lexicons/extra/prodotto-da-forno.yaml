format: 3
clue: È un prodotto da forno
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Prodotti da forno]
within: [cibo]
includes: [tipo-di-pane, biscotto]

familiar:
  - pane
  - focaccia: {kind: pane}
  - pizza
  - grissini
  - biscotti
  - brioche
  - torta
  - cracker
  - panettone

entries:
  - pizzette
  - croissant
  - schiacciata: {kind: pane}
  - taralli
  - friselle
  - fette biscottate
  - farinata
  - calzone
  - salatini
  - torta salata
  - crostata
  - ciambellone
  - maritozzo
  - muffin
  - plumcake
  - strudel
  - pandoro
  - colomba
  - girella
  - veneziana
  - merendina
  - pan di Spagna
  - sfogliatella
  - bignè
  - meringa
  - saccottino
  - crostini
  - brownie
  - cupcake
  - pastiera
  - quiche

disputed:
  - piadina: {kind: pane}
  - bombolone
  - panzerotto
  - gallette
