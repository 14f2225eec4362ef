format: 3
clue: È un prodotto Ferrero
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Dolci Ferrero, Marchi della Ferrero]
within: [cosa]

familiar:
  - Nutella: {kind: dolce}
  - Ferrero Rocher: {kind: dolce}
  - Kinder: {kind: dolce}
  - Mon Chéri: {kind: dolce}
  - Pocket Coffee: {kind: dolce}
  - Raffaello: {kind: dolce}
  - Tic Tac: {kind: dolce}
  - Estathé
  - Kinder Bueno: {kind: dolce}
  - Kinder Sorpresa: {kind: dolce}

entries:
  - Rocher
  - ovetto Kinder
  - Duplo: {kind: dolce}
  - Tronky: {kind: dolce}
  - Fiesta: {kind: dolce}
  - Nutella Biscuits
  - Nutella B-ready
  - Nutella & Go
  - Hanuta: {kind: altro}
  - Giotto
  - Rondnoir
  - Kinder Pinguì
  - Kinder Délice
  - Kinder Brioss
  - Kinder Cereali
  - Kinder Paradiso
  - Kinder Fetta al Latte
  - Kinder Cioccolato
  - Kinder Maxi
  - Happy Hippo
  - Schoko-Bons
  - Gran Soleil
  - Cristallina
  - Kinder Colazione Più
  - Kinder Pan e Cioc
  - Kinder Joy
  - Kinder Cards
  - Kinder Maxi King
  - Kinder Choco Fresh
  - Kinder GranSorpresa
  - Kinderini
