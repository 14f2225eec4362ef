format: 3
clue: È un frutto autunnale
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Frutta autunnale, Frutti dell'autunno, Frutta che si mangia in autunno]
within: [frutto]

familiar:
  - castagna
  - uva
  - cachi: {kind: frutto}
  - melagrana
  - mela
  - pera
  - noce: {kind: frutto}
  - nocciola: {kind: frutto}

entries:
  - mela cotogna
  - fico: {kind: frutto}
  - fico d'India: {kind: frutto}
  - kiwi: {kind: frutto}
  - mandarino: {kind: frutto}
  - clementina
  - arancia
  - giuggiola
  - sorba
  - corbezzolo: {kind: frutto}
  - nespola
  - marrone: {kind: frutto}
  - mandorla
  - oliva: {kind: frutto}
  - prugna: {kind: frutto}
  - limone: {kind: frutto}
  - mandarancio
  - mapo
  - cedro
  - bergamotto
  - pompelmo
  - kumquat
  - azzeruola
  - carruba
  - susina

disputed:
  - zucca
  - ghianda

wrong:
  - anguria
  - ciliegia: {kind: frutto}
  - albicocca: {kind: frutto}
