format: 3
clue: È una lega metallica
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Leghe]
within: [metallo]

familiar:
  - acciaio
  - bronzo
  - ottone
  - ghisa
  - peltro

entries:
  - acciaio inox
  - alpacca
  - amalgama
  - duralluminio
  - oro bianco
  - oro rosa
  - elettro
  - cupronichel
  - invar
  - zama
  - nichelcromo
  - costantana
  - monel
  - nitinol
  - similoro
  - alnico

disputed:
  - latta

wrong:
  - ferro
  - rame
  - alluminio
