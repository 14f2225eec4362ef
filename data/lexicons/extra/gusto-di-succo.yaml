format: 3
clue: È un gusto di succo di frutta
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Succhi di frutta, Tipi di succo, Gusti dei succhi]
within: [cosa]

familiar:
  - pera
  - pesca: {kind: frutto}
  - albicocca: {kind: frutto}
  - arancia
  - ananas: {kind: frutto}
  - mela
  - ACE: {kind: altro}
  - mirtillo: {kind: frutto}
  - pompelmo: {kind: frutto}

entries:
  - arancia rossa
  - tropicale
  - multivitaminico
  - frutti di bosco
  - frutti rossi
  - fragola: {kind: frutto}
  - banana
  - mango: {kind: frutto}
  - papaya
  - maracuja
  - melagrana
  - uva
  - limone: {kind: frutto}
  - mandarino: {kind: frutto}
  - pomodoro
  - carota
  - prugna: {kind: frutto}
  - ciliegia: {kind: frutto}
  - lampone: {kind: frutto}
  - ribes: {kind: frutto}
  - kiwi: {kind: frutto}
  - cocco: {kind: frutto}
  - mela verde
  - mirtillo rosso: {kind: frutto}
  - bergamotto: {kind: frutto}
  - sambuco: {kind: frutto}
  - aloe: {kind: altro}
  - guava
  - litchi
