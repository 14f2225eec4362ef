format: 2
clue: È una parte dell'occhio
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Anatomia dell'occhio, Componenti dell'occhio]

familiar:
  - pupilla
  - iride
  - cornea
  - retina
  - palpebra
  - ciglio
  - cristallino

entries:
  - sclera
  - nervo ottico
  - congiuntiva
  - coroide
  - macula
  - fovea
  - umor vitreo
  - corpo vitreo
  - umor acqueo
  - bulbo oculare
  - bulbo
  - orbita
  - cono
  - bastoncello
  - ghiandola lacrimale
  - dotto lacrimale
  - corpo ciliare
  - uvea

disputed:
  - sopracciglio
  - lacrima
  - capillare
