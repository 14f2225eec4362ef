format: 3
clue: È un frutto estivo
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Frutta estiva, Frutti dell'estate, Frutta che si mangia d'estate]
within: [frutto]

familiar:
  - anguria
  - melone
  - pesca: {kind: frutto}
  - albicocca: {kind: frutto}
  - ciliegia: {kind: frutto}
  - fragola: {kind: frutto}
  - prugna: {kind: frutto}
  - fico: {kind: frutto}

entries:
  - susina
  - pesca noce
  - percoca
  - amarena: {kind: frutto}
  - mora: {kind: frutto}
  - lampone: {kind: frutto}
  - mirtillo: {kind: frutto}
  - ribes: {kind: frutto}
  - gelso: {kind: frutto}
  - uva spina
  - nespola
  - fico d'India: {kind: frutto}
  - pera
  - uva
  - cocco: {kind: frutto}
  - ananas: {kind: frutto}
  - mango: {kind: frutto}
  - nettarina
  - tabacchiera
  - visciola
  - marasca
  - durone
  - fiorone
  - mirabella
  - fragolina di bosco

wrong:
  - mandarino: {kind: frutto}
  - cachi: {kind: frutto}
  - castagna
