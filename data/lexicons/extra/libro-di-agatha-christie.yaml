format: 3
clue: È un libro di Agatha Christie
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Gialli di Agatha Christie, Romanzi di Agatha Christie]
within: [libro]

familiar:
  - Dieci piccoli indiani
  - Assassinio sull'Orient Express
  - Poirot sul Nilo
  - L'assassinio di Roger Ackroyd

entries:
  - Assassinio sul Nilo
  - Poirot a Styles Court
  - Trappola per topi
  - La serie infernale
  - Corpi al sole
  - Carte in tavola
  - Sipario
  - C'è un cadavere in biblioteca
  - Un delitto avrà luogo
  - La morte nel villaggio
  - Istantanea di un delitto
  - Assassinio allo specchio
  - Polvere negli occhi
  - Il Natale di Poirot
  - Poirot e la strage degli innocenti
  - Tragedia in tre atti
  - Delitto in cielo
  - Non c'è più scampo
  - Il ritratto di Elsa Greer
  - È un problema
  - Testimone d'accusa
  - Verso l'ora zero
  - Miss Marple nei Caraibi
  - "Addio, Miss Marple"
