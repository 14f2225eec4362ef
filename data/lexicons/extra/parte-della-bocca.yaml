format: 3
clue: È una parte della bocca
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Anatomia della bocca, Parti del cavo orale]
within: [parte-del-corpo]

familiar:
  - dente
  - lingua
  - labbro
  - palato
  - gengiva
  - ugola
  - tonsilla

entries:
  - papilla
  - frenulo
  - ghiandola salivare
  - incisivo
  - canino
  - molare
  - premolare
  - dente del giudizio
  - mandibola
  - mascella
  - guancia
  - mucosa
  - arcata dentale
  - smalto

disputed:
  - saliva
  - gola
  - faringe
