format: 3
clue: È scivoloso
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose scivolose, Superfici scivolose, Fa scivolare]

familiar:
  - ghiaccio
  - sapone
  - buccia di banana
  - olio
  - pavimento bagnato
  - anguilla
  - fango
  - neve
  - pesce
  - scivolo

entries:
  - saponetta
  - shampoo
  - bagnoschiuma
  - detersivo
  - schiuma
  - crema
  - gel
  - vaselina
  - lubrificante
  - grasso
  - burro
  - cera
  - alga
  - muschio
  - melma
  - scoglio
  - brina
  - pista di pattinaggio
  - strada bagnata
  - erba bagnata
  - foglie bagnate
  - marmo
  - piastrella
  - vasca
  - doccia
  - lumaca
  - bava
  - rana
  - polpo
  - medusa
  - gelatina
  - slime
  - seta
