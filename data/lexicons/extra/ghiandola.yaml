format: 3
clue: È una ghiandola
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Ghiandole del corpo umano, Tipi di ghiandole]
within: [parte-del-corpo]

familiar:
  - tiroide
  - fegato
  - pancreas
  - ipofisi
  - salivare
  - sudoripara
  - surrenale

entries:
  - surrene
  - epifisi
  - pineale
  - timo
  - paratiroide
  - prostata
  - ovaio
  - testicolo
  - lacrimale
  - sebacea
  - mammaria
  - parotide
  - ipotalamo
