format: 3
clue: È un personaggio di Futurama
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Futurama]

familiar:
  - Fry
  - Bender
  - Leela
  - Professor Farnsworth
  - Zoidberg

entries:
  - Farnsworth
  - Amy
  - Hermes: {kind: personaggio}
  - Zapp Brannigan
  - Kif
  - Mordicchio
  - Mamma
  - Scruffy
  - Calculon
  - Ipnorospo
