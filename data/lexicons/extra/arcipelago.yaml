format: 3
clue: È un arcipelago
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Gruppi di isole, Arcipelaghi del mondo, Nomi di arcipelaghi]
within: [isola]

familiar:
  - Eolie
  - Canarie
  - Baleari
  - Maldive: {kind: isola}
  - Hawaii: {kind: isola}
  - Egadi
  - Tremiti
  - Seychelles: {kind: isola}

entries:
  - Pelagie
  - Arcipelago Toscano
  - La Maddalena
  - Pontine
  - Flegree
  - Azzorre
  - Madeira
  - Capo Verde: {kind: isola}
  - Cicladi
  - Sporadi
  - Dodecaneso
  - Ionie
  - Bahamas: {kind: isola}
  - Antille
  - Bermuda
  - Galápagos
  - Falkland
  - Filippine: {kind: isola}
  - Indonesia: {kind: isola}
  - Giappone: {kind: isola}
  - Figi: {kind: isola}
  - Samoa
  - Tonga
  - Salomone: {kind: isola}
  - Marianne
  - Marshall
  - Comore: {kind: isola}
  - Svalbard
  - Lofoten
  - Faroe: {kind: isola}
  - Shetland
  - Orcadi
  - Ebridi
  - Isole Britanniche
  - Aleutine
  - Curili
  - Molucche
  - Andamane
  - Cayman
  - Isole Vergini
  - Malta: {kind: isola}
  - Zanzibar
  - Incoronate
  - Borromee
  - Terra del Fuoco
  - Marchese
  - Caraibi
  - Polinesia
