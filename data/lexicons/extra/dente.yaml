format: 2
clue: È un tipo di dente
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Denti, Nomi dei denti]

familiar:
  - incisivo
  - canino
  - molare
  - premolare
  - dente del giudizio
  - dente da latte

entries:
  - dente deciduo
  - dente permanente
  - incisivo centrale
  - incisivo laterale
  - ottavo

disputed:
  - zanna
  - dente d'oro
  - dente finto
