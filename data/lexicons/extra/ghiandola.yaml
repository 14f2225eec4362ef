format: 2
clue: È una ghiandola
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Ghiandole del corpo umano, Tipi di ghiandole]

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
