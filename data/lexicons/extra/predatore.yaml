format: 3
clue: È un animale predatore
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Predatori, Animali predatori, Animali che cacciano]
within: [animale]
includes: [carnivoro, rapace, felino, squalo]

familiar:
  - leone
  - tigre
  - lupo
  - squalo
  - aquila
  - coccodrillo
  - ghepardo
  - orca

entries:
  - calamaro gigante
  - stella marina
  - medusa
  - scolopendra
  - formicaleone
  - calabrone
  - vespa
  - tasso
  - pipistrello
  - formichiere
  - trota
  - spigola
  - allosauro
  - spinosauro

disputed:
  - uomo
  - avvoltoio  # ok: contradiction
  - condor  # ok: contradiction
  - grifone  # ok: contradiction
  - gipeto  # ok: contradiction
