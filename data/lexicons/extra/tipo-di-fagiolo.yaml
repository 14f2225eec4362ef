format: 3
clue: È un tipo di fagiolo
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Varietà di fagioli, Qualità di fagioli]
within: [cosa]

familiar:
  - borlotti
  - cannellini
  - neri
  - rossi
  - bianchi di Spagna
  - dall'occhio

entries:
  - azuki
  - mung
  - di Lima
  - di Lamon
  - zolfini
  - corona
  - tondini
  - toscanelli
  - di Sarconi
  - di Controne
  - pinto: {kind: altro}
  - messicani
  - bianchi
  - di soia
  - fagiolini
