format: 2
clue: È un tipo di moto
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Tipi di motociclette, Categorie di moto]

familiar:
  - scooter
  - motorino
  - moto da cross
  - moto da corsa
  - enduro
  - Vespa
  - sidecar

entries:
  - ciclomotore
  - motocross
  - naked
  - custom
  - chopper
  - cruiser
  - bobber
  - café racer
  - scrambler
  - trial
  - motard
  - sportiva
  - superbike
  - da strada
  - da turismo
  - maxiscooter
  - minimoto
  - pit bike
  - cinquantino
  - elettrica
  - d'epoca
  - trike
  - quad
