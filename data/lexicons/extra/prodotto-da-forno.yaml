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
  - grissino
  - biscotto
  - brioche
  - torta
  - cracker
  - panettone

entries:
  - pizzetta
  - croissant
  - schiacciata: {kind: pane}
  - tarallo
  - fette biscottate
  - farinata
  - calzone
  - salatino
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
  - crostino
  - brownie
  - cupcake
  - pastiera
  - quiche

disputed:
  - piadina: {kind: pane}  # ok: contradiction
  - bombolone
  - panzerotto
  - gallette
