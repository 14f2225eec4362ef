format: 3
clue: È un film con Tom Cruise
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Tom Cruise]
within: [film, cartone-animato]

familiar:
  - Top Gun
  - "Mission: Impossible"
  - Rain Man
  - L'ultimo samurai

entries:
  - "Top Gun: Maverick"
  - Jerry Maguire
  - Minority Report
  - La guerra dei mondi
  - Eyes Wide Shut
  - Vanilla Sky
  - Collateral
  - Cocktail
  - Codice d'onore
  - Intervista col vampiro
  - Nato il quattro luglio
  - Il socio
  - Giorni di tuono
  - Risky Business
  - Magnolia
  - Jack Reacher
  - Oblivion: {kind: titolo}
  - Edge of Tomorrow
  - La mummia
  - Operazione Valchiria
  - Innocenti bugie
  - Barry Seal
  - Legend: {kind: titolo}
  - Cuori ribelli
