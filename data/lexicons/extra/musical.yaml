format: 3
clue: È un musical
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Musical famosi, Film musicali, Commedie musicali, Titoli di musical]
within: [film]

familiar:
  - Grease
  - Mamma Mia!
  - Cats
  - Notre Dame de Paris: {kind: titolo}
  - La La Land
  - West Side Story
  - Il fantasma dell'opera
  - High School Musical
  - Mary Poppins

entries:
  - Jesus Christ Superstar
  - Hair
  - Chicago: {kind: titolo}
  - Cabaret
  - Evita: {kind: titolo}
  - Les Misérables
  - Moulin Rouge!: {kind: titolo}
  - Wicked
  - Hamilton: {kind: titolo}
  - Rent
  - Il re leone
  - Cantando sotto la pioggia
  - Tutti insieme appassionatamente
  - My Fair Lady
  - Sette spose per sette fratelli
  - The Rocky Horror Picture Show
  - A Chorus Line
  - Saranno famosi
  - Flashdance
  - Footloose
  - La febbre del sabato sera
  - Dirty Dancing
  - Hairspray
  - Sister Act
  - Billy Elliot
  - Annie: {kind: titolo}
  - Matilda: {kind: titolo}
  - Sweeney Todd
  - The Greatest Showman
  - The Blues Brothers
  - Il mago di Oz
  - Aggiungi un posto a tavola
  - Rugantino
  - Forza venite gente
  - Romeo e Giulietta
  - Pinocchio: {kind: titolo}
  - Peter Pan: {kind: titolo}
  - Aladdin: {kind: titolo}
  - La bella e la bestia
  - We Will Rock You
