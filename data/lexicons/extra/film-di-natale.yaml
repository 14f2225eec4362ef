format: 3
clue: È un film di Natale
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film natalizi, Film delle feste di Natale]
within: [film, cartone-animato]

familiar:
  - "Mamma, ho perso l'aereo"
  - Il Grinch
  - Una poltrona per due
  - Polar Express
  - Vacanze di Natale
  - A Christmas Carol

entries:
  - "Mamma, ho riperso l'aereo"
  - Elf
  - Love Actually
  - La vita è meravigliosa
  - Miracolo nella 34ª strada
  - Nightmare Before Christmas
  - Klaus: {kind: titolo}
  - Santa Clause
  - Qualcuno salvi il Natale
  - L'amore non va in vacanza
  - Una promessa è una promessa
  - S.O.S. fantasmi
  - Jack Frost: {kind: titolo}
  - Le 5 leggende
  - Il figlio di Babbo Natale
  - Babbo bastardo
  - Fuga dal Natale
  - Last Christmas
  - The Family Man
  - Lo schiaccianoci
  - Canto di Natale di Topolino
  - Festa in casa Muppet
  - Natale sul Nilo
  - Natale in India
  - Natale a Miami
  - Natale a New York
  - Natale in crociera
  - Natale a Rio
  - Merry Christmas
  - La banda dei Babbi Natale
  - Il peggior Natale della mia vita
  - "10 giorni con Babbo Natale"
  - Il primo Natale
  - Parenti serpenti
  - Natale in casa Cupiello
  - Bianco Natale
  - Uno Rosso
  - La freccia azzurra

disputed:
  - Gremlins: {kind: titolo}
  - Die Hard
  - Il piccolo Lord
  - La fabbrica di cioccolato
  - Frozen: {kind: titolo}
  - Harry Potter: {kind: titolo}
  - Balto: {kind: titolo}
