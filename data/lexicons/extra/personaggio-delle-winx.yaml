format: 3
clue: È un personaggio delle Winx
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi delle Winx, Personaggi di Winx Club]
within: [personaggio-dei-cartoni]

familiar:
  - Bloom
  - Stella
  - Flora
  - Musa: {kind: personaggio}
  - Tecna
  - Aisha

entries:
  - Roxy
  - Daphne: {kind: personaggio}
  - Icy
  - Darcy
  - Stormy
  - Trix
  - Sky: {kind: personaggio}
  - Brandon
  - Riven
  - Timmy: {kind: personaggio}
  - Helia
  - Nabu
  - Faragonda
  - Griselda
  - Kiko: {kind: personaggio}
  - Valtor
  - Darkar
  - Diaspro
