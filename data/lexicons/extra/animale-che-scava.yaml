format: 3
clue: È un animale che scava
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Animali che scavano, Animali scavatori]
within: [animale]
includes: [animale-sotterraneo]

familiar:
  - talpa
  - cane
  - coniglio
  - marmotta
  - tasso
  - lombrico
  - formica

entries:
  - cinghiale
  - maiale
  - facocero
  - castoro
  - nutria
  - lontra
  - scoiattolo
  - tartaruga
  - granchio
  - vongola
  - formichiere
  - formicaleone
  - scarabeo
  - tarlo
  - gruccione
  - martin pescatore
  - orso
  - lupo
  - furetto
  - picchio

disputed:
  - gatto
  - gallina
  - proteo  # ok: contradiction
