format: 3
clue: È un film con Julia Roberts
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Julia Roberts]
within: [film, cartone-animato]

familiar:
  - Pretty Woman
  - Notting Hill
  - Erin Brockovich
  - Mangia prega ama

entries:
  - Il matrimonio del mio migliore amico
  - Se scappi ti sposo
  - Ocean's Eleven
  - Ocean's Twelve
  - Hook: {kind: titolo}
  - Il rapporto Pelican
  - A letto con il nemico
  - Fiori d'acciaio
  - Mona Lisa Smile
  - Closer
  - Nemiche amiche
  - Wonder: {kind: titolo}
  - Biancaneve: {kind: titolo}
  - Ticket to Paradise
  - Mystic Pizza
  - Linea mortale
  - Il mondo dietro di te
