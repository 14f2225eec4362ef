format: 3
clue: È una marca di cibo per animali
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Marche di cibo per cani e gatti, Marche di crocchette]

familiar:
  - Whiskas
  - Friskies
  - Purina
  - Royal Canin
  - Monge
  - Pedigree
  - Felix

entries:
  - Gourmet
  - Sheba
  - Kitekat
  - Cesar
  - Chappi
  - Frolic
  - Almo Nature
  - Schesir
  - Hill's
  - Eukanuba
  - Trainer
  - Farmina
  - Oasy
  - Forza10
  - Ultima: {kind: marca}
  - Miglior Gatto
  - Miglior Cane
  - Lechat
  - Stuzzy
  - Vitakraft
  - Catisfactions
