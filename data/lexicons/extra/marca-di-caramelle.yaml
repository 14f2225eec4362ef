format: 3
clue: È una marca di caramelle o di gomme
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Marche di caramelle, Marche di caramelle e gomme da masticare]
within: [dolciume]

familiar:
  - Haribo
  - Golia: {kind: marca}
  - Chupa Chups: {kind: marca}
  - Mentos: {kind: marca}
  - Tic Tac: {kind: marca}
  - Vigorsol
  - Big Babol
  - Vivident
  - Goleador: {kind: marca}
  - Rossana: {kind: marca}
  - Ricola: {kind: marca}

entries:
  - Sperlari: {kind: marca}
  - Galatine: {kind: marca}
  - Morositas: {kind: marca}
  - Fruittella: {kind: marca}
  - Alpenliebe: {kind: marca}
  - Dufour: {kind: marca}
  - Elah
  - Leone: {kind: marca}
  - Dietorelle: {kind: marca}
  - Zigulì: {kind: marca}
  - Halls
  - Fisherman's Friend
  - Frisk: {kind: marca}
  - Polo: {kind: marca}
  - Saila: {kind: marca}
  - Tabù
  - Valda: {kind: marca}
  - Ambrosoli: {kind: marca}
  - Amarelli
  - Skittles: {kind: marca}
  - Smarties: {kind: marca}
  - M&M's: {kind: marca}
  - Pez
  - Trolli
  - Werther's
  - Brooklyn: {kind: marca}
  - Daygum
  - Happydent
  - Orbit
  - Hubba Bubba
  - Perfetti
  - Perugina
  - Caffarel
  - "Baratti & Milano"
  - Fida
  - Fruit Joy
  - Selz
  - Sugus
  - Smint
  - Monk's
  - Vicks
  - Sanagola
  - Extra
  - Bazooka
  - Vidal
