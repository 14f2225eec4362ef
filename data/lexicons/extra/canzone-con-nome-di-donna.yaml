format: 3
clue: È una canzone con un nome di donna nel titolo
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Canzoni con un nome di donna nel titolo, Canzoni con un nome di donna, Canzoni con nomi femminili]

familiar:
  - Margherita
  - Gloria
  - Sally
  - Gianna
  - Alice
  - Laura non c'è
  - Roxanne
  - Michelle
  - Billie Jean
  - Marina
  - Diana

entries:
  - Anna
  - Anna e Marco
  - Sara
  - Giulia
  - Lisa dagli occhi blu
  - Linda
  - Balla Linda
  - Non è Francesca
  - La canzone di Marinella
  - Ave Maria
  - Agnese
  - Aida
  - Lilly
  - Jenny è pazza
  - Silvia
  - Susanna
  - Eleanor Rigby
  - Lucy in the Sky with Diamonds
  - Julia
  - Angie
  - Layla
  - Lola
  - Jolene
  - Rosanna
  - Valerie
  - Suzanne
  - Cecilia
  - Delilah
  - My Sharona
  - Sweet Caroline
  - Maria
  - Macarena
  - Rosalina
  - Iris
