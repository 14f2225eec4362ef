format: 3
clue: È un tubero o una radice che si mangia
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Tuberi e radici]
within: [cibo]

familiar:
  - patata: {kind: verdura}
  - carota
  - patata dolce
  - rapa
  - ravanello
  - barbabietola
  - topinambur: {kind: verdura}
  - zenzero

entries:
  - manioca
  - igname: {kind: verdura}
  - taro
  - sedano rapa: {kind: verdura}
  - pastinaca
  - daikon
  - rafano
  - scorzonera
  - curcuma
  - liquirizia
  - ginseng
  - patata viola
  - patata novella
  - patata rossa
  - rapa rossa
  - navone
  - ramolaccio
  - scorzobianca
  - radice amara
  - bardana
  - galanga
  - wasabi
