format: 3
clue: È un film con Robin Williams
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Robin Williams]
within: [film, cartone-animato]

familiar:
  - Mrs. Doubtfire
  - L'attimo fuggente
  - Jumanji
  - Hook: {kind: titolo}
  - Patch Adams

entries:
  - Will Hunting
  - "Good Morning, Vietnam"
  - L'uomo bicentenario
  - Flubber: {kind: titolo}
  - Una notte al museo
  - Risvegli
  - Al di là dei sogni
  - La leggenda del re pescatore
  - Popeye: {kind: titolo}
  - Jack: {kind: titolo}
  - Piume di struzzo
  - Insomnia
  - One Hour Photo
  - Toys
  - Aladdin: {kind: titolo}
