format: 3
clue: È un dolce al cucchiaio
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Dessert al cucchiaio, Dolci che si mangiano col cucchiaino]
within: [cibo]

familiar:
  - tiramisù
  - budino
  - panna cotta
  - crème caramel
  - mousse: {kind: dolce}  # ok: spelling
  - crema catalana: {kind: dolce}
  - zuppa inglese
  - gelato

entries:
  - crème brûlée: {kind: dolce}
  - bavarese: {kind: dolce}
  - semifreddo
  - zabaione: {kind: dolce}
  - bonet: {kind: dolce}
  - biancomangiare: {kind: dolce}
  - crema pasticcera
  - crema al mascarpone
  - sorbetto: {kind: dolce}
  - granita: {kind: dolce}
  - affogato
  - soufflé: {kind: dolce}
  - tortino al cioccolato
  - profiterole
  - Montebianco: {kind: altro}
  - charlotte
  - zuccotto: {kind: dolce}
  - gelatina: {kind: dolce}
  - gelo di melone: {kind: dolce}
  - flan: {kind: dolce}
  - trifle: {kind: dolce}
  - latte alla portoghese
  - cheesecake
  - delizia al limone
  - macedonia
  - parfait
  - spumone
  - coviglia
  - cremoso
  - crema inglese
  - crema chantilly
  - crema al caffè
  - crema al cioccolato
  - crema al limone
  - latteruolo
  - pudding
  - sanguinaccio
  - cuccìa
  - sugoli
  - birramisù
  - tartufo
