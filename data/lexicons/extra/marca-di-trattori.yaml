format: 3
clue: È una marca di trattori
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Produttori di trattori, Marche di macchine agricole]

familiar:
  - John Deere
  - New Holland
  - Lamborghini: {kind: marca}
  - Landini: {kind: marca}
  - Same
  - Fiat: {kind: marca}
  - Fendt

entries:
  - Massey Ferguson
  - Case
  - Claas
  - Deutz-Fahr
  - Kubota
  - Valtra
  - McCormick
  - Antonio Carraro
  - Carraro
  - Goldoni: {kind: marca}
  - Pasquali
  - BCS
  - Ferrari: {kind: marca}
  - Steyr: {kind: marca}
  - Hürlimann
  - Ford: {kind: marca}
  - JCB
  - Caterpillar
  - Zetor
