format: 3
clue: È un animale della palude
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Animali della palude, Animali che vivono nella palude, Vive nella palude]
within: [animale]
includes: [animale-dello-stagno]

familiar:
  - rana
  - coccodrillo
  - alligatore
  - zanzara
  - airone
  - rospo
  - anatra

entries:
  - caimano
  - anaconda
  - serpente
  - capibara
  - ippopotamo
  - bufalo
  - falco di palude
  - cavaliere d'Italia
  - pellicano
  - becco a scarpa
  - lamantino
  - tafano
  - topo muschiato  # ok: spelling
