format: 2
clue: È un sintomo
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Sintomi di una malattia, Malesseri, Disturbi e sintomi]

familiar:
  - febbre
  - tosse
  - mal di testa
  - nausea
  - vomito
  - mal di gola
  - mal di pancia
  - dolore
  - starnuto
  - diarrea

entries:
  - cefalea
  - raffreddore
  - brivido
  - prurito
  - stanchezza
  - debolezza
  - vertigine
  - capogiro
  - svenimento
  - gonfiore
  - rossore
  - pallore
  - bruciore
  - crampo
  - formicolio
  - tremore
  - sudorazione
  - affanno
  - tachicardia
  - palpitazione
  - insonnia
  - sonnolenza
  - inappetenza
  - stitichezza
  - catarro
  - raucedine
  - naso chiuso
  - eruzione cutanea
  - emicrania
  - mal di schiena
  - convulsione
  - emorragia
  - ittero
