format: 3
clue: È una parte della moto
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Pezzi della motocicletta, Componenti di una moto, Parti del motorino]
within: [cosa]

familiar:
  - ruota
  - manubrio
  - sella
  - motore
  - freno
  - marmitta
  - serbatoio
  - faro
  - specchietto
  - cavalletto
  - acceleratore

entries:
  - scarico
  - frizione
  - cambio
  - catena
  - corona
  - pignone
  - cinghia
  - telaio
  - forcella
  - forcellone
  - ammortizzatore
  - carena
  - cupolino
  - parabrezza
  - parafango
  - codone: {kind: altro}
  - pedana
  - pedale
  - leva
  - manopola
  - freccia
  - clacson
  - targa
  - bauletto
  - portapacchi
  - tachimetro
  - contagiri
  - contachilometri
  - batteria
  - candela
  - carburatore
  - iniettore
  - cilindro
  - pistone
  - biella
  - valvola
  - radiatore
  - filtro
  - carter
  - variatore
  - centralina
  - disco: {kind: ricambio}
  - pastiglia: {kind: ricambio}
  - pinza
  - gomma: {kind: ricambio}
  - cerchione
  - raggio
  - chiave
  - bloccasterzo
  - cerchio
  - sellino
  - fanale
  - stop
  - sospensione
  - silenziatore
  - collettore
  - terminale
  - cruscotto
  - spia
  - indicatore di direzione
  - catarifrangente
  - maniglione
  - schienale
  - pedivella
  - marce
  - trasmissione
  - cardano
  - albero motore
  - testata
  - alternatore
  - bobina
  - motorino di avviamento
  - mozzo
  - cuscinetto
  - ABS
  - tappo
  - scudo
