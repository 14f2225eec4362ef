format: 3
clue: È una sitcom
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Sit-com, Serie TV comiche, Situation comedy]
within: [serie-tv, programma-tv, cartone-animato]

familiar:
  - Friends
  - The Big Bang Theory
  - How I Met Your Mother
  - Modern Family
  - Casa Vianello
  - Camera Café
  - Happy Days
  - I Robinson

entries:
  - "Willy, il principe di Bel-Air"
  - La tata
  - Scrubs
  - The Office
  - Seinfeld
  - Will & Grace
  - Due uomini e mezzo
  - La vita secondo Jim
  - Tutto in famiglia
  - Otto sotto un tetto
  - Malcolm: {kind: titolo}
  - I Jefferson
  - Il mio amico Arnold
  - Mork & Mindy
  - ALF: {kind: titolo}
  - Genitori in blue jeans
  - "Sabrina, vita da strega"
  - Vita da strega
  - Brooklyn Nine-Nine
  - New Girl
  - Young Sheldon
  - Community
  - Hannah Montana
  - Zack e Cody
  - iCarly
  - I maghi di Waverly
  - Love Bugs
  - Boris: {kind: titolo}
  - Belli dentro
  - Nonno Felice
  - Finalmente soli
  - I Simpson
