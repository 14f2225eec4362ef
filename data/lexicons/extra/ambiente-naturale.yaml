format: 2
clue: È un ambiente naturale
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Biomi, Habitat, Ecosistemi, Tipi di paesaggio, Paesaggi naturali]

familiar:
  - deserto
  - savana
  - foresta
  - giungla
  - mare
  - montagna
  - bosco
  - tundra

entries:
  - taiga
  - steppa
  - prateria
  - macchia mediterranea
  - foresta pluviale
  - foresta tropicale
  - foresta temperata
  - barriera corallina
  - palude
  - stagno
  - lago
  - fiume
  - laguna
  - oceano
  - collina
  - pianura
  - banchisa
  - ghiacciaio
  - brughiera
  - pampa
  - torbiera
  - mangrovia
  - costa
  - spiaggia
  - grotta
  - prato
  - campagna
  - oasi
  - abisso
  - polo
  - scogliera
  - duna
  - valle
  - altopiano
  - isola
  - vulcano
  - canyon
  - fiordo
