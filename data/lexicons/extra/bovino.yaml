format: 3
clue: È un bovino
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Tipi di bovini, Animali bovini]
within: [animale]

familiar:
  - mucca
  - toro: {kind: mammifero}
  - bue: {kind: mammifero}
  - vitello: {kind: mammifero}
  - bufalo
  - bisonte

entries:
  - bufala
  - manzo: {kind: mammifero}
  - giovenca
  - vitellone
  - scottona
  - torello: {kind: mammifero}
  - yak
  - zebù
  - uro
  - gaur
  - banteng
  - anoa
  - watussi: {kind: mammifero}
  - bove
  - bufalo d'acqua
  - bufalo africano
  - gayal

disputed:
  - gnu
  - bue muschiato
  - antilope
  - chianina: {kind: mammifero}
  - frisona
  - angus: {kind: mammifero}

wrong:
  - cavallo: {kind: mammifero}
  - maiale: {kind: mammifero}
