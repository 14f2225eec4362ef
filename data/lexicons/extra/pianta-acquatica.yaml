format: 3
clue: È una pianta acquatica
coverage: partial
theme: piante
difficulty: hard
source: model-written
wordings: [Piante d'acqua, Piante che vivono nell'acqua]
within: [pianta]

familiar:
  - ninfea
  - loto
  - alga
  - papiro
  - canna
  - giunco

entries:
  - fior di loto
  - posidonia
  - lenticchia d'acqua
  - giacinto d'acqua
  - lattuga d'acqua
  - castagna d'acqua
  - tifa
  - mangrovia
  - riso
  - crescione
  - elodea
  - anubias
  - vallisneria
  - nannufaro
  - calla
  - iris d'acqua
  - sagittaria
  - carice
  - zostera
  - cannuccia
  - mazzasorda
  - ceratofillo
  - miriofillo
  - potamogeto
  - utricularia
  - salvinia
  - azolla
  - cabomba
  - egeria
  - pontederia
  - victoria
  - mestolaccia
  - calamo
