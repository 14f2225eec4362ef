format: 3
clue: È un cetaceo
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Tipi di cetacei, Balene e delfini, Specie di cetacei]
within: [animale]

familiar:
  - balena
  - delfino: {kind: mammifero}
  - orca
  - capodoglio
  - balenottera
  - beluga: {kind: mammifero}
  - narvalo
  - megattera

entries:
  - tursiope
  - stenella
  - focena
  - globicefalo
  - grampo
  - zifio
  - balenottera azzurra
  - balena azzurra
  - balena grigia
  - balena franca
  - balena della Groenlandia
  - pseudorca
  - inia
  - vaquita
  - cogia
  - iperodonte
  - lipote
  - platanista
  - steno
  - balenottera comune
  - balenottera minore
  - delfino comune
  - lagenorinco
  - mesoplodonte
  - orcella

wrong:
  - squalo
  - foca
  - squalo balena
  - tricheco
