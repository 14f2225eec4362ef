format: 2
clue: È una parte della cellula
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Componenti della cellula, Elementi della cellula]

familiar:
  - nucleo
  - membrana
  - citoplasma
  - mitocondrio
  - ribosoma

entries:
  - membrana cellulare
  - nucleolo
  - apparato di Golgi
  - reticolo endoplasmatico
  - lisosoma
  - vacuolo
  - cloroplasto
  - parete cellulare
  - parete
  - centriolo
  - centrosoma
  - citoscheletro
  - citosol
  - perossisoma
  - cromosoma
  - cromatina
  - DNA
  - RNA
  - vescicola
  - microtubulo
  - flagello
  - ciglio
  - plastidio
