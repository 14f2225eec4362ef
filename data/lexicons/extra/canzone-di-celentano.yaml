format: 3
clue: È una canzone di Adriano Celentano
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani di Adriano Celentano, Successi di Adriano Celentano, Canzoni di Celentano]
within: [canzone]

familiar:
  - Azzurro: {kind: titolo}
  - Il ragazzo della via Gluck
  - "24 mila baci"
  - L'emozione non ha voce
  - Prisencolinensinainciusol

entries:
  - Il tuo bacio è come un rock
  - Una carezza in un pugno
  - Chi non lavora non fa l'amore
  - La coppia più bella del mondo
  - Pregherò
  - Soli
  - Susanna: {kind: titolo}
  - Svalutation
  - Yuppi du
  - Storia d'amore
  - Acqua e sale
  - Gelosia
  - Per averti
  - Confessa
  - Si è spento il sole
  - Stai lontana da me
  - Un albero di trenta piani
  - Il tempo se ne va
  - Ti avrò
  - L'arcobaleno
