format: 3
clue: È un nuotatore o una nuotatrice
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nuotatori, Nuotatori famosi, Campioni di nuoto]
within: [personaggio-famoso]

familiar:
  - Federica Pellegrini
  - Michael Phelps
  - Gregorio Paltrinieri
  - Massimiliano Rosolino
  - Filippo Magnini
  - Thomas Ceccon

entries:
  - Nicolò Martinenghi
  - Simona Quadarella
  - Benedetta Pilato
  - Gabriele Detti
  - Domenico Fioravanti
  - Novella Calligaris
  - Giorgio Lamberti
  - Alessia Filippi
  - Filippi
  - Luca Dotto
  - Dotto: {kind: sportivo}
  - Alessandro Miressi
  - Bud Spencer
  - Ian Thorpe
  - Mark Spitz
  - Ryan Lochte
  - Katie Ledecky
  - Caeleb Dressel
  - Adam Peaty
  - Léon Marchand
  - Popov: {kind: sportivo}
  - Popovici
  - Sjöström
  - Manaudou
  - Weissmuller
