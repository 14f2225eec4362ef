format: 3
clue: È un prodotto Kinder
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Merendine Kinder, Snack Kinder, Tipi di Kinder]

familiar:
  - Kinder Bueno: {kind: dolce}
  - Kinder Sorpresa: {kind: dolce}
  - Kinder Pinguì
  - Kinder Fetta al Latte
  - Kinder Délice
  - Kinder Cioccolato
  - Kinder Brioss
  - Kinder Cereali
  - Kinder Paradiso

entries:
  - Bueno
  - ovetto: {kind: dolce}
  - barretta
  - Cereali
  - Paradiso
  - Kinder Maxi
  - Maxi
  - Kinder Colazione Più
  - Kinder Pan e Cioc
  - Happy Hippo
  - Schoko-Bons
  - Kinder Joy
  - Joy
  - Kinder Cards
  - Kinder Maxi King
  - Kinder Choco Fresh
  - Kinder GranSorpresa
  - GranSorpresa
  - uovo di Pasqua
  - Kinder CereAlé
  - Kinderini
  - Kinder Kornetti
  - Kinder Plumcake
  - Plumcake
  - Kinder Bueno White
  - Kinder Tronky
  - Kinder Duo
  - Kinder Crispy
  - Kinder Gelato
  - gelato

disputed:
  - Nutella: {kind: dolce}
  - Fiesta: {kind: dolce}
  - Duplo: {kind: dolce}
  - Tronky: {kind: dolce}
