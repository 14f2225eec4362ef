format: 2
clue: È un tipo di dieta
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Diete, Regimi alimentari, Tipi di alimentazione]

familiar:
  - mediterranea
  - vegetariana
  - vegana
  - chetogenica
  - proteica
  - dimagrante
  - senza glutine

entries:
  - Dukan
  - a zona
  - paleo
  - Atkins
  - dissociata
  - digiuno intermittente
  - ipocalorica
  - ipercalorica
  - iposodica
  - low carb
  - detox
  - macrobiotica
  - crudista
  - fruttariana
  - pescetariana
  - flexitariana
  - onnivora
  - carnivora
  - liquida
  - in bianco
  - del gruppo sanguigno
  - del minestrone
  - a punti
  - senza lattosio
  - kosher
  - halal
