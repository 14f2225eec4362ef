format: 3
clue: Si mette nella macedonia
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [thing]
wordings: [Ingredienti della macedonia, Frutti della macedonia]
within: [cibo]

familiar:
  - mela
  - banana
  - fragola: {kind: frutto}
  - pera
  - kiwi: {kind: frutto}
  - pesca: {kind: frutto}
  - arancia
  - ananas: {kind: frutto}
  - uva
  - zucchero
  - limone: {kind: frutto}
  - melone

entries:
  - anguria
  - albicocca: {kind: frutto}
  - ciliegia: {kind: frutto}
  - prugna: {kind: frutto}
  - mandarino: {kind: frutto}
  - pompelmo: {kind: frutto}
  - mirtillo: {kind: frutto}
  - lampone: {kind: frutto}
  - mora: {kind: frutto}
  - ribes: {kind: frutto}
  - mango: {kind: frutto}
  - papaya
  - cocco: {kind: frutto}
  - melagrana
  - fico: {kind: frutto}
  - cachi: {kind: frutto}
  - noci
  - mandorle
  - pinoli
  - uvetta
  - menta
  - succo d'arancia
  - maraschino
  - gelato
  - panna
  - yogurt
  - miele
  - clementina
  - mandarancio
  - susina
  - pesca noce
  - nespola
  - amarena
  - frutti di bosco
  - litchi
  - frutto della passione
  - carambola
  - pitaya
  - fico d'India
  - lime
  - pistacchi
