format: 3
clue: È un tipo di bicchiere
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Tipi di bicchieri, Bicchieri, Nomi di bicchieri, Bicchieri e calici]
within: [cosa]

familiar:
  - calice
  - boccale
  - flûte
  - coppa
  - bicchierino
  - da acqua
  - da vino
  - da birra

entries:
  - tumbler
  - ballon
  - balloon: {kind: altro}
  - tulipano: {kind: altro}
  - pinta
  - shot: {kind: altro}
  - shottino: {kind: altro}
  - cicchetto: {kind: altro}
  - highball: {kind: altro}
  - old fashioned: {kind: altro}
  - collins
  - coppetta Martini
  - coppetta
  - da spumante
  - da champagne
  - da cocktail
  - da liquore
  - da whisky
  - da cognac
  - da grappa
  - da amaro
  - da bibita
  - di carta
  - di plastica
  - di vetro
  - di cristallo
  - renano
  - snifter
  - gotto
  - weizen
  - hurricane

disputed:
  - tazza
  - tazzina
  - mug
  - grolla: {kind: altro}
