format: 3
clue: È una casata del Trono di Spade
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
nouns: [casata, casa, famiglia]
wordings: [Casate del Trono di Spade, Famiglie del Trono di Spade, Casate di Game of Thrones, Casate di Westeros]

familiar:
  - Stark
  - Lannister
  - Targaryen
  - Baratheon
  - Greyjoy
  - Tyrell
  - Martell

entries:
  - Tully
  - Arryn
  - Bolton
  - Frey
  - Mormont
  - Tarly
  - Karstark
  - Umber  # ok: spelling
  - Reed
  - Clegane
  - Tarth
  - Baelish
  - Hightower
  - Velaryon
  - Strong
  - Royce
  - Manderly
  - Glover
  - Dayne
  - Blackwood
  - Bracken
  - Blackfyre
  - Redwyne
  - Seaworth
  - Dondarrion
