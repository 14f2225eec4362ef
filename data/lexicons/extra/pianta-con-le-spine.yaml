format: 3
clue: È una pianta con le spine
coverage: partial
theme: piante
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Piante spinose, Piante che pungono]
within: [pianta]

familiar:
  - rosa
  - cactus
  - rovo
  - fico d'India
  - cardo
  - carciofo
  - agrifoglio

entries:
  - mora
  - biancospino
  - pungitopo
  - prugnolo
  - acacia
  - robinia
  - agave
  - aloe
  - bouganville
  - lampone
  - uva spina: {kind: pianta}
  - rosa canina
  - ginepro
  - limone
  - melograno
  - giuggiolo
  - crespino
  - piracanta
  - olivello spinoso
  - ginestrone
  - ortica
  - saguaro
  - salsapariglia
  - opuntia
  - mammillaria
  - echinocactus
  - cereus
  - corona di Cristo
  - euforbia
  - marruca
  - spino di Giuda
  - maclura
  - maonia
  - carlina
  - eringio
  - bardana
  - yucca

disputed:
  - castagno
  - ananas
  - arancio
  - cappero
