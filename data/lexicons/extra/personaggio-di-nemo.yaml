format: 3
clue: È un personaggio di Alla ricerca di Nemo
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Alla ricerca di Nemo, Personaggi di Nemo]
within: [personaggio-disney]

familiar:
  - Nemo
  - Dory
  - Marlin
  - Bruto: {kind: personaggio}
  - Scorza
  - Branchia

entries:
  - Guizzo
  - Coral
  - Amilcare
  - Darla
  - Randa
  - Fiocco
  - Jacques
  - Diva
  - Bombo
  - Maestro Ray
  - Hank
  - Destiny
  - Bailey
