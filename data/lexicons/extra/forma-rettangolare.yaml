format: 3
clue: È rettangolare
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Ha forma rettangolare, È a forma di rettangolo, Dalla forma rettangolare]
within: [cosa]

familiar:
  - porta
  - libro
  - foglio
  - televisore
  - telefono
  - tavolo
  - lavagna
  - letto
  - banconota
  - quaderno
  - finestra
  - mattone
  - campo da calcio

entries:
  - cellulare
  - tablet
  - computer
  - monitor
  - schermo
  - tastiera
  - telecomando
  - calcolatrice
  - busta
  - cartolina
  - fotografia
  - francobollo
  - biglietto
  - carta di credito
  - carta da gioco
  - righello
  - gomma
  - astuccio
  - diario
  - giornale
  - calendario
  - poster
  - quadro
  - cornice
  - specchio
  - bandiera
  - targa
  - tappeto
  - zerbino
  - asciugamano
  - lenzuolo
  - coperta
  - cuscino
  - materasso
  - tovaglia
  - armadio
  - cassetto
  - mensola
  - scrivania
  - banco
  - frigorifero
  - forno
  - teglia
  - tagliere
  - vassoio
  - scatola
  - valigia
  - piscina
  - campo da tennis
  - biliardo
  - tavoletta di cioccolato: {kind: altro}
  - cracker
  - wafer: {kind: altro}
  - lasagna
  - tessera del domino
  - piastrella
  - spugna
  - container
  - scontrino

wrong:
  - pallone
  - ruota
  - uovo
  - moneta
