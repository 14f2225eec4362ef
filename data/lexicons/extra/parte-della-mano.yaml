format: 3
clue: È una parte della mano
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Anatomia della mano]
within: [parte-del-corpo]

familiar:
  - dito
  - palmo: {kind: corpo}
  - unghia
  - dorso
  - pollice
  - indice
  - medio
  - anulare
  - mignolo
  - nocca
  - polpastrello

entries:
  - polso
  - falange
  - falangina
  - falangetta
  - carpo  # ok: spelling
  - metacarpo
  - cuticola
  - pellicina
  - lunula
  - tendine
  - pelle
  - scafoide
  - osso
  - vena
  - impronta digitale
