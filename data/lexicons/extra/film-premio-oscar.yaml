format: 3
clue: È un film che ha vinto un Oscar
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Film vincitori dell'Oscar, Film che hanno vinto l'Oscar, Film premio Oscar, Film premiati con l'Oscar]
within: [film]

familiar:
  - Titanic
  - La vita è bella
  - Il gladiatore
  - Forrest Gump
  - Il Signore degli Anelli
  - Rocky: {kind: titolo}
  - Frozen: {kind: titolo}
  - Coco
  - Avatar
  - Oppenheimer

entries:
  - Il padrino
  - Via col vento
  - Casablanca
  - Ben-Hur
  - Schindler's List
  - Braveheart
  - Il silenzio degli innocenti
  - Balla coi lupi
  - Rain Man
  - Platoon
  - Amadeus
  - Gandhi
  - L'ultimo imperatore
  - Qualcuno volò sul nido del cuculo
  - West Side Story
  - Il paziente inglese
  - Shakespeare in Love
  - American Beauty
  - A Beautiful Mind
  - Chicago
  - Million Dollar Baby
  - The Departed
  - Non è un paese per vecchi
  - The Millionaire
  - Il discorso del re
  - The Artist
  - Argo
  - 12 anni schiavo
  - Birdman
  - Il caso Spotlight
  - Moonlight
  - La forma dell'acqua
  - Green Book
  - Parasite
  - Nomadland
  - Everything Everywhere All at Once
  - Anora
  - La La Land
  - Joker
  - Bohemian Rhapsody
  - Dune
  - Revenant
  - Inception
  - Interstellar
  - Matrix
  - Pulp Fiction
  - Jurassic Park
  - E.T.: {kind: titolo}
  - Guerre stellari
  - Lo squalo
  - Mary Poppins
  - La grande bellezza
  - Nuovo Cinema Paradiso
  - Mediterraneo
  - Amarcord
  - La dolce vita
  - Ladri di biciclette
  - La ciociara
  - Il re leone
  - Shrek: {kind: titolo}
  - Up
  - Ratatouille
  - Inside Out
  - Encanto
  - La città incantata
