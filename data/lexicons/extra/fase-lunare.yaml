format: 2
clue: È una fase della Luna
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [Fasi lunari]

familiar:
  - luna piena
  - luna nuova
  - luna crescente
  - luna calante
  - primo quarto
  - ultimo quarto

entries:
  - plenilunio
  - piena
  - novilunio
  - nuova
  - crescente
  - decrescente
  - gibbosa crescente
  - gibbosa calante
  - gibbosa
  - falce crescente
  - falce calante
  - falce di luna
  - falce
  - mezzaluna
  - quarto di luna

disputed:
  - eclissi
