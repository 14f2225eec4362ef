format: 3
clue: È stato giudice di X Factor
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Giudici di X Factor, Giurati di X Factor, Giudici di X Factor Italia]
within: [personaggio-famoso]

familiar:
  - Fedez
  - Morgan
  - Mara Maionchi
  - Simona Ventura
  - Manuel Agnelli
  - Mika
  - Elio
  - Arisa
  - Achille Lauro

entries:
  - Agnelli: {kind: altro}
  - Claudia Mori
  - Anna Tatangelo
  - Enrico Ruggeri
  - Victoria Cabello
  - Skin
  - Álvaro Soler
  - Soler: {kind: altro}
  - Levante
  - Asia Argento
  - Lodo Guenzi
  - Guenzi
  - Malika Ayane
  - Sfera Ebbasta
  - Samuel
  - Emma Marrone
  - Hell Raton
  - Manuelito
  - Ambra Angiolini
  - Dargen D'Amico
  - Rkomi
  - Jake La Furia
  - Paola Iezzi
  - Iezzi: {kind: altro}
  - Francesco Gabbani
  - Simon Cowell
