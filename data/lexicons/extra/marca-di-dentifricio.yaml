format: 3
clue: È una marca di dentifricio
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Dentifrici, Marchi di dentifrici, Nomi di dentifrici, Dentifrici in commercio]

familiar:
  - Colgate
  - Mentadent: {kind: marca}
  - AZ: {kind: marca}
  - Sensodyne
  - Oral-B
  - Aquafresh
  - Elmex: {kind: marca}
  - Pasta del Capitano

entries:
  - Parodontax
  - Marvis
  - Biorepair
  - BlanX
  - Curasept
  - Meridol
  - Durban's
  - Antica Erboristeria
  - Iodosan
  - Emoform
  - Forhans
  - Pepsodent
  - Signal
  - Crest
  - Zendium
  - GUM
  - Curaprox
  - Chlorodont
  - Binaca
  - Macleans
  - Close-Up
  - Dentalux
  - Tau-Marin

disputed:
  - Listerine: {kind: marca}
  - Chicco: {kind: marca}
  - Daygum
  - Kukident
