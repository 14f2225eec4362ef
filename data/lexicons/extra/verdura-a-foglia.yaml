format: 3
clue: È una verdura a foglia
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Ortaggi a foglia, Verdure di cui si mangiano le foglie, Verdure a foglia verde]
within: [cibo]

familiar:
  - lattuga: {kind: verdura}
  - spinaci
  - insalata: {kind: verdura}
  - bietola
  - rucola
  - radicchio
  - cicoria
  - verza

entries:
  - cavolo
  - cavolo nero: {kind: verdura}
  - cavolo cappuccio
  - scarola
  - indivia
  - valeriana: {kind: verdura}
  - iceberg: {kind: verdura}
  - catalogna
  - cime di rapa
  - friarielli
  - crescione
  - tarassaco
  - borragine: {kind: verdura}
  - ortica
  - erbette
  - coste
  - agretti
  - pak choi: {kind: verdura}
  - basilico
  - prezzemolo
  - lattughino
  - lattuga romana
  - gentilina
  - lollo
  - canasta
  - indivia belga
  - indivia riccia
  - misticanza
  - cicorino
  - puntarelle
  - broccoletti
  - senape

wrong:
  - carota
  - pomodoro: {kind: verdura}
  - zucchina
