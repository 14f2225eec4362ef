format: 2
clue: È grande
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose enormi, Cose gigantesche, Cose molto grosse]

familiar:
  - elefante
  - balena
  - montagna
  - grattacielo
  - casa
  - nave
  - aereo
  - camion
  - mare
  - dinosauro
  - Sole
  - castello

entries:
  - oceano
  - universo
  - galassia
  - pianeta
  - Terra
  - Luna
  - Giove
  - cielo
  - continente
  - deserto
  - foresta
  - città
  - lago
  - vulcano
  - iceberg
  - ghiacciaio
  - stadio
  - palazzo
  - cattedrale
  - piramide
  - Colosseo
  - ponte
  - diga
  - torre
  - aeroporto
  - ospedale
  - fabbrica
  - centro commerciale
  - piazza
  - treno
  - autobus
  - gru
  - ruspa
  - trattore
  - razzo
  - mongolfiera
  - dirigibile
  - portaerei
  - petroliera
  - transatlantico
  - ruota panoramica
  - giraffa
  - ippopotamo
  - rinoceronte
  - orso
  - mammut
  - orca
  - gorilla
  - gigante
  - drago
  - sequoia
  - quercia
  - baobab
  - albero
  - armadio
  - piscina
