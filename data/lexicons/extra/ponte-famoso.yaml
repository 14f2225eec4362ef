format: 3
clue: È un ponte famoso
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Ponti famosi, Ponti celebri, Nomi di ponti]

familiar:
  - Ponte Vecchio
  - Ponte di Rialto
  - Golden Gate
  - Ponte di Brooklyn
  - Tower Bridge
  - Ponte dei Sospiri
  - Ponte Milvio

entries:
  - Brooklyn: {kind: altro}
  - Sospiri: {kind: altro}
  - Milvio: {kind: altro}
  - Ponte Sant'Angelo
  - Ponte Sisto
  - Ponte Morandi
  - Ponte San Giorgio
  - Ponte degli Alpini
  - Ponte dell'Accademia
  - Ponte della Costituzione
  - Ponte della Libertà
  - Ponte degli Scalzi
  - Ponte Santa Trinita
  - Ponte Scaligero
  - Ponte di Castelvecchio
  - Ponte Pietra
  - Ponte Coperto
  - Ponte del Diavolo
  - Ponte Gobbo
  - Ponte di Tiberio
  - Ponte girevole di Taranto
  - London Bridge
  - Ponte di Londra
  - Millennium Bridge
  - Ponte di Westminster
  - Ponte Carlo
  - Ponte delle Catene
  - Pont Neuf
  - Ponte Alessandro III
  - Pont des Arts
  - Ponte dell'Alma
  - Pont du Gard
  - Ponte di Avignone
  - Viadotto di Millau
  - Millau: {kind: altro}
  - Ponte di Mostar
  - Stari Most
  - Mostar: {kind: altro}
  - Ponte di Øresund
  - Oresund: {kind: altro}
  - Ponte sul Bosforo
  - Ponte di Galata
  - Ponte Vasco da Gama
  - Ponte 25 aprile
  - Ponte Dom Luís
  - Harbour Bridge
  - Ponte di Sydney
  - Ponte di Verrazzano
  - Verrazzano: {kind: altro}
  - Ponte di Manhattan
  - Ponte di Akashi
  - Ponte sul fiume Kwai
  - Ponte di Crimea

disputed:
  - Ponte sullo Stretto
