format: 3
clue: È un gusto di marmellata
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Marmellate, Tipi di marmellata, Confetture, Gusti di confettura]
within: [gusto-di-gelato]

familiar:
  - albicocca: {kind: frutto}
  - fragola: {kind: frutto}
  - ciliegia: {kind: frutto}
  - pesca: {kind: frutto}
  - arancia
  - mirtillo: {kind: frutto}
  - frutti di bosco
  - prugna: {kind: frutto}
  - fico: {kind: frutto}
  - mora: {kind: frutto}
  - lampone: {kind: frutto}

entries:
  - limone: {kind: frutto}
  - mandarino: {kind: frutto}
  - arancia amara
  - bergamotto: {kind: frutto}
  - cedro: {kind: frutto}
  - pompelmo: {kind: frutto}
  - agrumi
  - amarena: {kind: frutto}
  - visciola
  - mela
  - mela cotogna
  - pera
  - uva
  - ribes: {kind: frutto}
  - castagna
  - marroni
  - kiwi: {kind: frutto}
  - cachi: {kind: frutto}
  - melone
  - ananas: {kind: frutto}
  - mango: {kind: frutto}
  - fico d'India: {kind: frutto}
  - gelso: {kind: frutto}
  - sambuco: {kind: frutto}
  - rosa canina
  - rose
  - rabarbaro
  - zucca
  - cipolla
  - pomodori verdi
  - peperoncino
  - nespola
  - melagrana
  - corbezzolo: {kind: frutto}
  - susina
  - marasca
  - frutti rossi
  - ribes nero
  - uva spina
  - clementina
  - chinotto
  - lime
  - kumquat
  - anguria
  - banana
  - papaya
  - frutto della passione
  - mirto
