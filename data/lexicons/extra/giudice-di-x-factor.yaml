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
  - Manuel Agnelli: {aliases: [Agnelli]}
  - Mika
  - Elio
  - Arisa
  - Achille Lauro

entries:
  - Claudia Mori
  - Anna Tatangelo
  - Enrico Ruggeri
  - Victoria Cabello
  - Skin
  - Álvaro Soler: {aliases: [Soler]}
  - Levante
  - Asia Argento
  - Lodo Guenzi: {aliases: [Guenzi]}
  - Malika Ayane
  - Sfera Ebbasta
  - Samuel
  - Emma Marrone
  - Hell Raton: {aliases: [Manuelito]}
  - Ambra Angiolini
  - Dargen D'Amico: {aliases: [Dargen]}
  - Rkomi
  - Jake La Furia
  - Paola Iezzi: {aliases: [Iezzi]}
  - Francesco Gabbani
  - Simon Cowell
