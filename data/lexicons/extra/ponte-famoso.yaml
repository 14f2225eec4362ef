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
  - Ponte di Brooklyn: {aliases: [Brooklyn]}
  - Tower Bridge
  - Ponte dei Sospiri: {aliases: [Sospiri]}
  - Ponte Milvio: {aliases: [Milvio]}

entries:
  - Ponte Sant'Angelo
  - Ponte Sisto
  - Ponte Morandi: {aliases: [Morandi]}
  - Ponte San Giorgio
  - Ponte degli Alpini
  - Ponte dell'Accademia
  - Ponte della Costituzione
  - Ponte della Libertà
  - Ponte degli Scalzi
  - Ponte Santa Trinita
  - Ponte Scaligero: {aliases: [Ponte di Castelvecchio]}
  - Ponte Pietra
  - Ponte Coperto
  - Ponte del Diavolo
  - Ponte Gobbo
  - Ponte di Tiberio
  - Ponte girevole di Taranto
  - London Bridge: {aliases: [Ponte di Londra]}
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
  - Viadotto di Millau: {aliases: [Millau]}
  - Ponte di Mostar: {aliases: [Stari Most, Mostar]}
  - Ponte di Øresund: {aliases: [Oresund]}
  - Ponte sul Bosforo
  - Ponte di Galata
  - Ponte Vasco da Gama
  - Ponte 25 aprile
  - Ponte Dom Luís
  - Harbour Bridge: {aliases: [Ponte di Sydney]}
  - Ponte di Verrazzano: {aliases: [Verrazzano]}
  - Ponte di Manhattan
  - Ponte di Akashi
  - Ponte sul fiume Kwai
  - Ponte di Crimea

disputed:
  - Ponte sullo Stretto: {aliases: [Ponte di Messina]}
