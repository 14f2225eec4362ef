format: 3
clue: È un gusto di yogurt
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Tipi di yogurt]

familiar:
  - fragola: {kind: cibo}
  - bianco
  - banana
  - vaniglia
  - frutti di bosco
  - pesca
  - albicocca
  - caffè
  - cocco
  - stracciatella

entries:
  - naturale
  - mirtillo
  - lampone
  - mora
  - ciliegia
  - amarena
  - ananas
  - limone
  - agrumi
  - arancia
  - mela
  - pera
  - prugna
  - kiwi: {kind: cibo}
  - mango
  - frutto della passione
  - melagrana
  - fico
  - nocciola
  - pistacchio
  - mandorla
  - noce
  - cioccolato: {kind: cibo}
  - caramello
  - miele
  - cereali
  - malto
  - muesli
  - biscotto
  - greco
  - magro
  - intero
  - da bere
  - di soia
  - di capra
