format: 3
clue: È una civiltà precolombiana
coverage: common
theme: persone
difficulty: hard
source: model-written
wordings: [Popoli precolombiani, Antiche civiltà americane]

familiar:
  - Maya
  - Aztechi
  - Inca

entries:
  - Mexica
  - Incas
  - Olmechi
  - Toltechi
  - Zapotechi
  - Mixtechi
  - Nazca
  - Moche
  - Chimú
  - Chavín
  - Muisca
  - Taino
  - Anasazi
  - Tiahuanaco
  - Teotihuacan
  - Wari
  - Mapuche
  - Taraschi: {kind: altro}
  - Paracas
