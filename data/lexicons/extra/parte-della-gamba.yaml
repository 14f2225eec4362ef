format: 3
clue: È una parte della gamba
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Parti dell'arto inferiore]
within: [parte-del-corpo]

familiar:
  - coscia
  - ginocchio
  - polpaccio
  - caviglia
  - stinco
  - piede
  - femore
  - tibia

entries:
  - perone
  - rotula
  - menisco
  - malleolo
  - tallone
  - calcagno
  - quadricipite
  - adduttore
  - bicipite femorale
  - tendine d'Achille
  - tendine
  - legamento
  - crociato: {kind: corpo}
  - anca
  - inguine
  - alluce
  - dito
  - pianta: {kind: corpo}
  - tarso
  - metatarso
  - sartorio
  - soleo
  - safena
  - nervo sciatico
  - muscolo
  - osso

disputed:
  - gluteo
  - unghia
  - pelle
  - pelo
