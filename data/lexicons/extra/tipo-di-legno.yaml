format: 3
clue: È un tipo di legno
coverage: partial
theme: piante
difficulty: hard
source: model-written
wordings: [Legni, Legnami, Essenze di legno]

familiar:
  - noce
  - rovere
  - ciliegio
  - pino
  - abete
  - mogano
  - ebano
  - faggio
  - quercia
  - castagno

entries:
  - frassino
  - acero
  - betulla
  - pioppo
  - larice
  - olivo: {kind: altro}
  - ulivo: {kind: altro}
  - teak
  - palissandro
  - wengé
  - balsa
  - cedro
  - cipresso
  - tiglio
  - olmo
  - ontano: {kind: altro}
  - pero
  - bosso
  - cirmolo: {kind: altro}
  - acacia
  - robinia: {kind: altro}
  - sandalo
  - iroko
  - bambù
  - radica
  - compensato
  - truciolato
  - multistrato
  - massello
  - lamellare
  - MDF
  - sughero
  - salice
  - douglas
  - sequoia
  - tasso
  - ginepro
  - carpino
  - platano
  - leccio
  - cerro
  - eucalipto
  - gelso
  - melo
  - mandorlo
  - nocciolo
  - sorbo
  - erica
  - hickory
  - paulonia
  - okumè
  - doussié
  - merbau
  - ramino
