format: 3
clue: È un frutto con il nocciolo
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Frutta col nocciolo, Drupe]
within: [frutto]

familiar:
  - pesca: {kind: frutto}
  - albicocca: {kind: frutto}
  - ciliegia: {kind: frutto}
  - prugna: {kind: frutto}
  - oliva: {kind: frutto}
  - avocado
  - mango: {kind: frutto}

entries:
  - susina
  - amarena: {kind: frutto}
  - visciola
  - marasca: {kind: frutto}
  - pesca noce
  - nettarina
  - percoca
  - tabacchiera: {kind: frutto}
  - dattero: {kind: frutto}
  - nespola
  - litchi
  - giuggiola
  - corniola: {kind: frutto}
  - mirabella
  - prugnolo
  - rambutan: {kind: frutto}
  - longan: {kind: frutto}
  - durone
  - pesca saturnina
  - mirabolano
  - ramassin
  - merendella

disputed:
  - mandorla
  - noce: {kind: frutto}
  - cocco: {kind: frutto}
  - cachi: {kind: frutto}
  - pistacchio: {kind: frutto}

wrong:
  - banana
  - fragola: {kind: frutto}
