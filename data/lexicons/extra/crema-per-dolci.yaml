format: 3
clue: È una crema per dolci
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Creme di pasticceria, Farciture per dolci, Creme per farcire le torte]

familiar:
  - crema pasticcera
  - chantilly
  - al cioccolato
  - Nutella: {kind: dolce}
  - panna montata
  - al mascarpone
  - zabaione: {kind: dolce}
  - al pistacchio

entries:
  - diplomatica
  - inglese
  - al burro
  - ganache
  - al limone
  - lemon curd
  - alla nocciola
  - al caffè
  - alla vaniglia
  - al latte
  - di ricotta
  - di marroni
  - frangipane
  - mousseline
  - namelaka
  - bavarese: {kind: dolce}
  - mousse: {kind: dolce}  # ok: spelling
  - catalana: {kind: dolce}
  - caramello
  - gianduia
  - marmellata
  - frosting
