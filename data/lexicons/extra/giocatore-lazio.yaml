format: 3
clue: È un giocatore della Lazio
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Calciatori della Lazio, Giocatori biancocelesti]
within: [calciatore]

familiar:
  - Ciro Immobile
  - Alessandro Nesta
  - Giorgio Chinaglia
  - Beppe Signori
  - Milinković-Savić: {kind: sportivo}
  - Miroslav Klose

entries:
  - Signori: {kind: sportivo}
  - Luis Alberto
  - Zaccagni: {kind: sportivo}
  - Pedro: {kind: sportivo}
  - Felipe Anderson
  - Provedel
  - Romagnoli: {kind: sportivo}
  - Guendouzi
  - Rovella
  - Castellanos
  - Cataldi: {kind: sportivo}
  - Marušić
  - Lazzari: {kind: sportivo}
  - Acerbi: {kind: sportivo}
  - Lucas Leiva
  - Lulić
  - Radu: {kind: sportivo}
  - Parolo
  - Candreva
  - Hernanes
  - Mauri: {kind: sportivo}
  - Ledesma
  - Rocchi: {kind: sportivo}
  - Pandev: {kind: sportivo}
  - Zárate
  - Di Canio
  - Peruzzi: {kind: sportivo}
  - Marchegiani
  - Nedved
  - Verón: {kind: sportivo}
  - Simeone: {kind: sportivo}
  - Mihajlović
  - Stanković: {kind: sportivo}
  - Salas: {kind: sportivo}
  - Crespo
  - Vieri: {kind: sportivo}
  - Mancini: {kind: sportivo}
  - Simone Inzaghi
  - Stam: {kind: sportivo}
  - Bokšić
  - Casiraghi: {kind: sportivo}
  - Gascoigne: {kind: sportivo}
  - Giordano: {kind: sportivo}
  - Piola: {kind: sportivo}
