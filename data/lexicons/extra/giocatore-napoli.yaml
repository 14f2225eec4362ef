format: 3
clue: È un giocatore del Napoli
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Calciatori del Napoli, Giocatori del Napoli di ieri e di oggi]
within: [calciatore]

familiar:
  - Diego Maradona
  - Marek Hamšík
  - Lorenzo Insigne
  - Dries Mertens
  - Victor Osimhen
  - Kvaratskhelia
  - Edinson Cavani
  - Giovanni Di Lorenzo

entries:
  - Higuaín
  - Lavezzi: {kind: sportivo}
  - Callejón: {kind: sportivo}
  - Koulibaly: {kind: sportivo}
  - Jorginho
  - Allan: {kind: sportivo}
  - Albiol
  - Reina: {kind: sportivo}
  - Maggio: {kind: sportivo}
  - Zieliński: {kind: sportivo}
  - Milik: {kind: sportivo}
  - Fabián Ruiz
  - Lozano
  - Mario Rui
  - Kim: {kind: sportivo}
  - Meret
  - Lobotka
  - Anguissa: {kind: sportivo}
  - Politano: {kind: sportivo}
  - Raspadori: {kind: sportivo}
  - Simeone: {kind: sportivo}
  - Rrahmani
  - Olivera
  - Buongiorno: {kind: sportivo}
  - McTominay
  - Lukaku
  - De Bruyne
  - Neres
  - Højlund: {kind: sportivo}
  - Spinazzola: {kind: sportivo}
  - Careca
  - Giordano: {kind: sportivo}
  - Alemão
  - Bagni: {kind: sportivo}
  - Ferrara: {kind: sportivo}
  - Bruscolotti
  - Carnevale: {kind: sportivo}
  - Zola: {kind: sportivo}
  - Cannavaro
  - Juliano
  - Savoldi
  - Krol: {kind: sportivo}
  - Zoff: {kind: sportivo}
  - Sivori
  - Altafini
  - Quagliarella
  - Pandev: {kind: sportivo}
