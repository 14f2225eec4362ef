format: 3
clue: È un ciclista
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Ciclisti famosi, Campioni di ciclismo, Corridori ciclisti]
within: [campione-dello-sport]

familiar:
  - Marco Pantani
  - Fausto Coppi
  - Gino Bartali
  - Vincenzo Nibali
  - Tadej Pogačar
  - Eddy Merckx
  - Francesco Moser

entries:
  - Gimondi
  - Saronni
  - Bugno
  - Chiappucci
  - Cipollini: {kind: sportivo}
  - Bettini: {kind: sportivo}
  - Basso: {kind: sportivo}
  - Simoni: {kind: sportivo}
  - Cunego
  - Petacchi
  - Scarponi
  - Aru: {kind: sportivo}
  - Ganna: {kind: sportivo}
  - Viviani
  - Milan: {kind: altro}
  - Ciccone: {kind: sportivo}
  - Colbrelli
  - Argentin
  - Fondriest
  - Binda: {kind: sportivo}
  - Girardengo
  - Magni: {kind: sportivo}
  - Longo Borghini
  - Armstrong: {kind: sportivo}
  - Indurain
  - Hinault
  - Anquetil
  - LeMond
  - Ullrich
  - Contador
  - Valverde: {kind: sportivo}
  - Froome
  - Wiggins: {kind: sportivo}
  - Cavendish
  - Sagan: {kind: sportivo}
  - Cancellara: {kind: sportivo}
  - Quintana: {kind: sportivo}
  - Bernal
  - Roglič
  - Vingegaard
  - Evenepoel
  - Van der Poel
  - Van Aert
  - Alaphilippe
