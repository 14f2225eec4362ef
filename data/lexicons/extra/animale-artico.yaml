format: 3
clue: È un animale del Polo Nord
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Animali del Polo Nord, Animali artici, Animali dell'Artide, Vive al Polo Nord]
within: [animale]

familiar:
  - orso polare
  - foca
  - tricheco
  - renna
  - volpe artica
  - balena
  - narvalo
  - beluga
  - lepre artica
  - gufo delle nevi

entries:
  - orso
  - volpe
  - lupo
  - lupo artico
  - lepre
  - orca
  - caribù
  - bue muschiato  # ok: spelling
  - lemming
  - ermellino
  - ghiottone
  - husky
  - pernice bianca
  - pulcinella di mare
  - sterna artica
  - gabbiano
  - megattera
  - balenottera
  - merluzzo
  - squalo della Groenlandia
  - krill

disputed:
  - alce
  - leone marino

wrong:
  - pinguino
