format: 3
clue: È un pilota di moto
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Piloti di MotoGP, Motociclisti famosi, Piloti del motomondiale]
within: [campione-dello-sport]

familiar:
  - Valentino Rossi
  - Marc Márquez
  - Francesco Bagnaia
  - Max Biaggi
  - Giacomo Agostini
  - Marco Simoncelli
  - Jorge Lorenzo

entries:
  - Dovizioso
  - Capirossi
  - Melandri: {kind: sportivo}
  - Iannone: {kind: sportivo}
  - Petrucci: {kind: sportivo}
  - Bastianini
  - Bezzecchi
  - Morbidelli
  - Marini: {kind: sportivo}
  - Di Giannantonio
  - Cadalora
  - Lucchinelli
  - Uncini
  - Gresini
  - Stoner: {kind: sportivo}
  - Pedrosa
  - Hayden: {kind: sportivo}
  - Gibernau
  - Doohan
  - Schwantz
  - Rainey
  - Quartararo
  - Jorge Martín
  - Martín
  - Álex Márquez
  - Acosta
  - Viñales
  - Mir
  - Rins
  - Espargaró
  - Zarco
  - Miller: {kind: sportivo}
  - Binder
  - Crutchlow
  - Bayliss
  - Cairoli: {kind: sportivo}
