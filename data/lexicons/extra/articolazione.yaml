format: 3
clue: È un'articolazione
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Articolazioni del corpo umano, Giunture del corpo]
within: [parte-del-corpo]

familiar:
  - ginocchio
  - gomito
  - polso
  - caviglia
  - spalla
  - anca

entries:
  - nocca
  - mandibola
  - collo
  - dito
  - temporo-mandibolare
  - sacroiliaca
  - sinfisi pubica
  - colonna vertebrale
