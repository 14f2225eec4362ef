format: 3
clue: È una marca di shampoo
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marche di prodotti per capelli, Marche di shampoo e balsamo]

familiar:
  - Pantene: {kind: marca}
  - Garnier
  - L'Oréal
  - Head & Shoulders: {kind: marca}
  - Sunsilk
  - Dove: {kind: marca}
  - Fructis
  - Elvive
  - Johnson's: {kind: marca}

entries:
  - Ultra Dolce
  - Clear
  - Nivea: {kind: marca}
  - Herbal Essences
  - Schwarzkopf
  - Testanera
  - Gliss
  - Syoss
  - Wella
  - Kérastase
  - Biopoint
  - Bioscalin
  - Restivoil
  - Vichy: {kind: marca}
  - Klorane
  - Olaplex
  - Davines
  - Alfaparf
  - Redken
  - Tresemmé
  - Aussie
  - Batiste
  - Palmolive: {kind: marca}
  - Neutro Roberts: {kind: marca}
  - Felce Azzurra: {kind: marca}
  - Vidal: {kind: marca}
  - Schultz
  - Splend'Or
  - Omia
  - I Provenzali
  - Libera e Bella
  - Elseve
  - Timotei
  - Alpecin
  - Ducray
  - Phyto
  - Rilastil
  - Collistar
  - Framesi
  - Kemon
  - Matrix
  - Moroccanoil
  - Aveda
  - John Frieda
  - Lush
  - L'Erbolario
  - Bottega Verde
  - Yves Rocher
  - Equilibra
  - Mantovani
  - Chicco
  - Mustela
