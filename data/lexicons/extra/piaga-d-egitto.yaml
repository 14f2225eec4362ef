format: 2
clue: È una delle piaghe d'Egitto
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Le dieci piaghe d'Egitto, Le dieci piaghe]

familiar:
  - cavallette
  - rane
  - zanzare
  - grandine
  - tenebre
  - acqua in sangue
  - morte dei primogeniti

entries:
  - locuste
  - buio
  - oscurità
  - sangue
  - mosconi
  - moria del bestiame
  - peste
  - ulcere
  - pidocchi
