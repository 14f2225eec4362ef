format: 3
clue: È uno stadio italiano
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
nouns: [stadio]
wordings: [Stadi italiani, Stadi di calcio italiani, Stadi d'Italia]

familiar:
  - San Siro: {aliases: [Meazza, Giuseppe Meazza]}
  - Olimpico: {aliases: [Olimpico di Roma]}
  - Allianz Stadium: {aliases: [Juventus Stadium]}
  - Maradona: {aliases: [Diego Armando Maradona, San Paolo]}
  - Franchi: {aliases: [Artemio Franchi]}
  - Marassi: {aliases: [Ferraris, Luigi Ferraris]}
  - Dall'Ara: {aliases: [Renato Dall'Ara]}
  - Bentegodi

entries:
  - Grande Torino: {aliases: [Olimpico di Torino]}
  - Delle Alpi
  - Filadelfia
  - Flaminio
  - San Nicola
  - Barbera: {aliases: [Renzo Barbera, La Favorita]}
  - Tardini: {aliases: [Ennio Tardini]}
  - Friuli: {aliases: [Dacia Arena, Bluenergy Stadium]}
  - Gewiss Stadium: {aliases: [Atleti Azzurri d'Italia, New Balance Arena]}
  - Mapei Stadium: {aliases: [Città del Tricolore]}
  - Via del Mare
  - Arechi
  - Castellani
  - Sant'Elia
  - Unipol Domus: {aliases: [Sardegna Arena]}
  - Rigamonti
  - Penzo
  - Sinigaglia
  - Zini
  - Brianteo: {aliases: [U-Power Stadium]}
  - Arena Garibaldi
  - Picco
  - Curi: {aliases: [Renato Curi]}
  - Adriatico
  - Massimino: {aliases: [Cibali]}
  - Granillo
  - Menti
  - Manuzzi
  - Braglia
  - Stirpe
  - Vigorito
  - Partenio
  - Zaccheria
  - Euganeo
  - Nereo Rocco
  - Del Duca
  - Scida
  - Ceravolo
  - Paolo Mazza
  - Armando Picchi
  - Garilli
  - Druso
