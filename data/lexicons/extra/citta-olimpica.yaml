format: 3
clue: È una città che ha ospitato le Olimpiadi
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Città olimpiche, Sedi delle Olimpiadi, Sedi dei Giochi olimpici]

familiar:
  - Atene
  - Roma: {kind: citta}
  - Parigi
  - Londra
  - Tokyo
  - Pechino
  - Torino
  - Rio de Janeiro
  - Barcellona: {kind: citta}
  - Los Angeles
  - Cortina d'Ampezzo
  - Milano

entries:
  - Rio
  - Milano Cortina
  - Saint Louis
  - Stoccolma
  - Anversa
  - Amsterdam
  - Berlino: {kind: citta}
  - Helsinki: {kind: citta}
  - Melbourne
  - Città del Messico
  - Monaco di Baviera
  - Monaco: {kind: citta}
  - Montréal
  - Mosca: {kind: citta}
  - Seul
  - Atlanta
  - Sydney
  - Chamonix
  - Sankt Moritz: {kind: citta}
  - Lake Placid
  - Garmisch-Partenkirchen
  - Oslo
  - Squaw Valley
  - Innsbruck
  - Grenoble
  - Sapporo
  - Sarajevo
  - Calgary
  - Albertville
  - Lillehammer
  - Nagano
  - Salt Lake City
  - Vancouver
  - Sochi
  - Pyeongchang

disputed:
  - Olimpia
  - Brisbane
