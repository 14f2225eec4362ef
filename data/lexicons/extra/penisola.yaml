format: 3
clue: È una penisola
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Penisole del mondo, Nomi di penisole]

familiar:
  - Italia
  - penisola iberica
  - Scandinavia
  - penisola balcanica
  - Florida
  - Salento

entries:
  - penisola italiana
  - penisola scandinava
  - Balcani
  - Arabia
  - penisola arabica
  - India
  - penisola indiana
  - Indocina
  - Corea: {kind: altro}
  - Anatolia
  - Crimea
  - Jutland
  - Istria
  - Peloponneso
  - Calcidica
  - Bretagna
  - Cornovaglia
  - Kola
  - Kamchatka
  - Sinai
  - Yucatán
  - Bassa California
  - Labrador
  - Alaska
  - Malacca
  - Gargano
  - penisola sorrentina: {kind: altro}
  - Calabria: {kind: altro}
  - Sinis
  - Sirmione
  - Qatar
  - Gallipoli
  - Corno d'Africa
  - Valdés: {kind: altro}
  - Nuova Scozia
  - Danimarca
