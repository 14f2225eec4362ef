format: 3
clue: È una preposizione articolata  # ok: letters
coverage: complete
theme: parole
difficulty: hard
source: model-written
inflect: none
tails: []
wordings: [Preposizioni articolate]

familiar:
  - del
  - della
  - al
  - alla
  - dal
  - nel
  - nella
  - sul
  - sulla

entries:
  - dello
  - dell'
  - dei
  - degli
  - delle
  - allo
  - all'
  - ai
  - agli
  - alle
  - dallo
  - dalla
  - dall'
  - dai
  - dagli
  - dalle
  - nello
  - nell'
  - nei
  - negli
  - nelle
  - sullo
  - sull'
  - sui
  - sugli
  - sulle
  - col
  - coi
  - collo
  - colla
  - cogli
  - colle

disputed:
  - pel
  - pei
