format: 3
clue: È un pugile
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Pugili famosi, Campioni di pugilato, Campioni di boxe]
within: [campione-dello-sport]

familiar:
  - Mike Tyson
  - Muhammad Ali
  - Primo Carnera
  - Nino Benvenuti
  - Rocky Marciano

entries:
  - George Foreman
  - Joe Frazier
  - Joe Louis
  - Louis
  - Sonny Liston
  - Evander Holyfield
  - Lennox Lewis
  - Lewis: {kind: sportivo}
  - Floyd Mayweather
  - Manny Pacquiao
  - Tyson Fury
  - Anthony Joshua
  - Usyk
  - Klitschko
  - Canelo
  - Sugar Ray Leonard
  - Leonard: {kind: sportivo}
  - Sugar Ray Robinson
  - Robinson
  - Jake LaMotta
  - Marvin Hagler
  - Monzón
  - Durán
  - De La Hoya
  - Patrizio Oliva
  - Clemente Russo
  - Roberto Cammarelle
  - Giovanni Parisi
  - Parisi: {kind: sportivo}
  - Irma Testa
  - Testa
  - Duilio Loi

disputed:
  - Rocky Balboa: {kind: altro}
  - Apollo Creed
