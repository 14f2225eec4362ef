format: 3
clue: È una preposizione
coverage: common
theme: parole
difficulty: hard
source: model-written
wordings: [Preposizioni semplici e articolate, Preposizioni italiane]

familiar:
  - di
  - a
  - da
  - in
  - con
  - su
  - per
  - tra
  - fra

entries:
  - ad
  - del
  - dello
  - della
  - dei
  - degli
  - delle
  - al
  - allo
  - alla
  - ai: {kind: altro}
  - agli
  - alle
  - dal: {kind: parolina}
  - dallo
  - dalla
  - dai
  - dagli
  - dalle
  - nel
  - nello
  - nella
  - nei
  - negli
  - nelle
  - col
  - coi
  - sul
  - sullo
  - sulla
  - sui
  - sugli
  - sulle
  - sopra
  - sotto
  - dentro
  - fuori
  - davanti
  - dietro
  - prima
  - dopo
  - verso
  - contro
  - senza
  - durante
  - mediante
  - tramite
  - attraverso
  - lungo
  - oltre
  - presso
  - entro
  - secondo
  - tranne
  - eccetto
  - salvo
  - nonostante
  - malgrado
  - circa
  - vicino
  - accanto
  - intorno
  - insieme
  - fino
