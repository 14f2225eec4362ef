format: 3
clue: È un giocatore della Roma
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Calciatori della Roma, Giocatori romanisti]
within: [calciatore]

familiar:
  - Francesco Totti
  - Daniele De Rossi
  - Paulo Dybala
  - Lorenzo Pellegrini
  - Gabriel Batistuta
  - Bruno Conti
  - Falcão: {kind: sportivo}

entries:
  - Mancini: {kind: sportivo}
  - Cristante
  - El Shaarawy
  - Svilar
  - Ndicka
  - Koné
  - Soulé
  - Dovbyk
  - Paredes
  - Lukaku
  - Abraham: {kind: sportivo}
  - Smalling
  - Spinazzola: {kind: sportivo}
  - Zaniolo: {kind: sportivo}
  - Džeko
  - Salah
  - Alisson: {kind: sportivo}
  - Nainggolan: {kind: sportivo}
  - Pjanić: {kind: sportivo}
  - Strootman
  - Florenzi
  - Manolas
  - Kolarov
  - Gervinho
  - Vučinić
  - Perrotta: {kind: sportivo}
  - Taddei: {kind: sportivo}
  - Pizarro: {kind: sportivo}
  - Aquilani: {kind: sportivo}
  - Mexès
  - Panucci
  - Chivu: {kind: sportivo}
  - Cassano: {kind: sportivo}
  - Montella: {kind: sportivo}
  - Delvecchio: {kind: sportivo}
  - Cafu
  - Aldair
  - Candela: {kind: sportivo}
  - Samuel: {kind: sportivo}
  - Emerson: {kind: sportivo}
  - Tommasi: {kind: sportivo}
  - Nakata: {kind: sportivo}
  - Balbo: {kind: sportivo}
  - Giannini: {kind: sportivo}
  - Völler: {kind: sportivo}
  - Pruzzo
  - Di Bartolomei: {kind: sportivo}
  - Ancelotti: {kind: sportivo}
  - Cerezo: {kind: sportivo}
