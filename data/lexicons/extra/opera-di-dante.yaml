format: 3
clue: È un'opera di Dante
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Opere di Dante Alighieri, Libri di Dante]

familiar:
  - Divina Commedia
  - Vita Nova
  - Inferno: {kind: titolo}
  - Purgatorio: {kind: titolo}
  - Paradiso: {kind: titolo}

entries:
  - Vita Nuova
  - Convivio
  - De vulgari eloquentia
  - De Monarchia
  - Monarchia
  - Rime
  - Epistole
  - Egloghe
  - Quaestio de aqua et terra
  - Il Fiore
  - Detto d'Amore
  - Tanto gentile e tanto onesta pare
