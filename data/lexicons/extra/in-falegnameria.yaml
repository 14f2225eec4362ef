format: 3
clue: Si trova in una falegnameria
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [In falegnameria, Nella bottega del falegname]
includes: [attrezzo-del-falegname]

familiar:
  - legno
  - sega
  - segatura
  - martello
  - chiodo
  - pialla
  - trucioli

entries:
  - falegname
  - apprendista
  - asse
  - tavola
  - trave
  - listello
  - pannello
  - compensato
  - truciolato
  - tronco
  - mobile
  - sedia
  - tavolo
  - armadio
  - porta
  - cornice
  - cerniera
  - maniglia
  - polvere
  - aspiratore
  - schegge
