format: 3
clue: È una pianta rampicante
coverage: partial
theme: piante
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Rampicanti, Piante che si arrampicano]
within: [pianta]

familiar:
  - edera
  - glicine
  - vite
  - gelsomino
  - bouganville
  - rosa rampicante

entries:
  - rosa
  - vite americana
  - clematide
  - passiflora
  - caprifoglio
  - bignonia
  - ipomea
  - convolvolo
  - luppolo
  - kiwi: {kind: pianta}
  - fagiolo
  - pisello
  - pothos
  - dipladenia
  - rincospermo
  - plumbago
  - nasturzio
  - vitalba
  - liana
  - zucca
  - cetriolo: {kind: pianta}
  - vaniglia
  - pepe
  - filodendro
  - uva fragola
  - thunbergia
  - pisello odoroso
  - ortensia rampicante
  - akebia
  - aristolochia
  - allamanda
  - hoya
  - monstera
  - singonio
  - cobea
  - fagiolino
