format: 2
clue: Si trova al mare
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Al mare, In vacanza al mare, Una giornata al mare, Fa pensare al mare]
includes: [in-spiaggia, nel-mare, vive-nel-mare]

familiar:
  - ombrellone
  - sabbia
  - onda
  - conchiglia
  - bagnino
  - pesce
  - granchio
  - medusa
  - faro
  - lungomare
