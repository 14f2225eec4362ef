format: 3
clue: È uno stadio italiano
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
nouns: [stadio]
wordings: [Stadi italiani, Stadi di calcio italiani, Stadi d'Italia]

familiar:
  - San Siro
  - Olimpico
  - Allianz Stadium
  - Maradona
  - Franchi
  - Marassi
  - Dall'Ara
  - Bentegodi

entries:
  - Meazza: {kind: altro}
  - Giuseppe Meazza: {kind: altro}
  - Olimpico di Roma
  - Diego Armando Maradona: {kind: altro}
  - San Paolo: {kind: altro}
  - Artemio Franchi
  - Ferraris: {kind: altro}
  - Luigi Ferraris
  - Renato Dall'Ara
  - Grande Torino
  - Olimpico di Torino
  - Delle Alpi
  - Filadelfia
  - Flaminio
  - San Nicola
  - Barbera
  - Renzo Barbera
  - La Favorita: {kind: altro}
  - Tardini
  - Ennio Tardini
  - Friuli
  - Dacia Arena
  - Bluenergy Stadium
  - Gewiss Stadium
  - Atleti Azzurri d'Italia
  - New Balance Arena
  - Mapei Stadium
  - Città del Tricolore
  - Via del Mare
  - Arechi
  - Castellani
  - Sant'Elia
  - Unipol Domus
  - Rigamonti
  - Penzo
  - Sinigaglia
  - Zini
  - Brianteo
  - Arena Garibaldi
  - Picco
  - Curi
  - Renato Curi: {kind: altro}
  - Adriatico
  - Massimino
  - Cibali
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
