format: 3
clue: È una marca di gioielli
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Gioiellerie famose, Marchi di gioielleria]
within: [marca]

familiar:
  - Pandora: {kind: marca}
  - Swarovski: {kind: marca}
  - Tiffany: {kind: marca}
  - Cartier: {kind: marca}
  - Bulgari
  - Morellato
  - Damiani: {kind: marca}
  - Stroili

entries:
  - Pomellato
  - Dodo: {kind: marca}
  - Breil
  - Brosway
  - Nomination
  - Chopard
  - Van Cleef & Arpels
  - Buccellati
  - Harry Winston
  - Chantecler
  - Salvini: {kind: marca}
  - Recarlo: {kind: marca}
  - Miluna
  - Comete
  - Bliss
  - Unoaerre
  - Bluespirit
  - Kidult
  - Amen
  - Marlù
  - Rebecca
  - Giovanni Raspini
  - Trollbeads
  - Fabergé
  - De Beers
