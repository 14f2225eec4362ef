format: 3
clue: È un ortaggio che cresce sottoterra
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Ortaggi che crescono sottoterra, Verdure che crescono sotto terra, Ortaggi che crescono sotto terra, Verdure che crescono sottoterra]
within: [cibo]

familiar:
  - patata: {kind: verdura}
  - carota
  - cipolla
  - aglio
  - rapa
  - ravanello
  - barbabietola
  - patata dolce

entries:
  - scalogno
  - cipollotto
  - lampascione
  - topinambur: {kind: verdura}
  - zenzero
  - manioca
  - igname: {kind: verdura}
  - taro: {inflect: none}
  - sedano rapa: {kind: verdura}
  - pastinaca
  - daikon
  - rafano
  - scorzonera
  - rapa rossa
  - navone
  - ramolaccio
  - scorzobianca
  - radice amara
  - asparago bianco

disputed:
  - porro
  - finocchio
  - arachide
  - tartufo
  - curcuma
  - asparago
