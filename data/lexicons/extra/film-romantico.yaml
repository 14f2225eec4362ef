format: 3
clue: È un film romantico
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film d'amore, Film sentimentali]
within: [film, cartone-animato]

familiar:
  - Titanic
  - Pretty Woman
  - Ghost
  - Dirty Dancing
  - Notting Hill
  - Tre metri sopra il cielo
  - Le pagine della nostra vita
  - Via col vento

entries:
  - Love Actually
  - Love Story
  - Il tempo delle mele
  - Harry ti presento Sally
  - C'è posta per te
  - Il diario di Bridget Jones
  - Colazione da Tiffany
  - Vacanze romane
  - Casablanca: {kind: titolo}
  - Orgoglio e pregiudizio
  - Romeo e Giulietta
  - Shakespeare in Love
  - Moulin Rouge!: {kind: titolo}
  - La La Land
  - Grease
  - Io prima di te
  - Colpa delle stelle
  - I passi dell'amore
  - Dear John
  - P.S. I Love You
  - One Day
  - After
  - Twilight: {kind: titolo}
  - Ufficiale e gentiluomo
  - Guardia del corpo
  - I ponti di Madison County
  - Se scappi ti sposo
  - Quattro matrimoni e un funerale
  - L'amore non va in vacanza
  - "50 volte il primo bacio"
  - Se mi lasci ti cancello
  - Chiamami col tuo nome
  - A Star Is Born
  - Ho voglia di te
  - L'ultimo bacio
  - Scusa ma ti chiamo amore
  - Manuale d'amore
  - Serendipity
  - Sabrina: {kind: titolo}
