format: 3
clue: Si trova in salotto
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [In soggiorno, Nel salone di casa]
within: [cosa]

familiar:
  - divano
  - poltrona
  - televisore
  - tavolino
  - tappeto
  - lampada
  - libreria
  - quadro
  - cuscino
  - telecomando
  - tenda: {kind: arredo}
  - camino: {kind: arredo}

entries:
  - sofà
  - tavolo
  - sedia
  - lampadario
  - piantana
  - credenza
  - vetrina
  - madia
  - mensola
  - pouf
  - poggiapiedi
  - sedia a dondolo
  - chaise longue
  - parete attrezzata
  - mobile bar
  - vaso
  - pianta
  - fiori
  - soprammobile
  - cornice
  - fotografia
  - orologio
  - pendola
  - specchio
  - libro
  - rivista
  - portariviste
  - stereo
  - giradischi
  - casse
  - radio
  - console
  - decoder
  - lettore DVD
  - modem
  - telefono
  - computer
  - pianoforte
  - acquario
  - plaid
  - coperta
  - candela
  - candelabro
  - posacenere
  - centrotavola
  - centrino
  - termosifone: {kind: arredo}
  - condizionatore
  - ventilatore
  - stufa
  - finestra
  - porta
  - albero di Natale
  - statuetta
