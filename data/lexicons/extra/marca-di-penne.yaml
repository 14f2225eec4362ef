format: 3
clue: È una marca di cancelleria
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marche di penne e matite, Marche di articoli di cartoleria, "Marche di penne, colori e quaderni"]
within: [marca]

familiar:
  - Bic
  - Stabilo
  - Giotto: {kind: marca}
  - Faber-Castell
  - Staedtler
  - Pilot
  - Carioca: {kind: marca}
  - Pelikan
  - Montblanc: {kind: marca}

entries:
  - Parker: {kind: marca}
  - Aurora: {kind: marca}
  - Waterman: {kind: marca}
  - Lamy
  - Montegrappa: {kind: marca}
  - Paper Mate
  - Pentel
  - Uni-ball
  - Uni Posca
  - Tratto
  - Fila
  - Legami: {kind: marca}
  - Caran d'Ache
  - Koh-I-Noor: {kind: marca}
  - Crayola
  - Sharpie
  - Rotring
  - Tombow
  - Maped
  - Pritt
  - UHU
  - Coccoina
  - Vinavil
  - Post-it
  - Scotch
  - Pigna: {kind: marca}
  - Fabriano: {kind: marca}
  - Moleskine
  - Monocromo
  - Smemoranda
  - Comix
  - Schneider
  - Sheaffer
  - Cross
  - Visconti
  - Omas
  - Kaweco
  - Zebra
  - Sakura
  - Copic
  - Derwent
  - Lyra
  - Edding
  - Osama
  - Morocolor
  - Maimeri
  - Tipp-Ex
  - Canson
  - Favini
  - Blasetti
  - Oxford
  - Rhodia
  - Buffetti
  - Leitz
