format: 3
clue: È un ingrediente della carbonara
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Si mette nella carbonara, Cosa serve per fare la carbonara]
within: [cosa]

familiar:
  - uova
  - guanciale
  - pecorino
  - pepe
  - pasta: {kind: cibo}
  - spaghetti: {kind: cibo}

entries:
  - pecorino romano
  - pepe nero
  - tuorlo: {kind: cibo}
  - rigatoni
  - mezze maniche
  - sale
  - acqua
  - acqua di cottura
  - formaggio
  - tonnarelli
  - bucatini

disputed:
  - pancetta
  - parmigiano
  - grana
  - panna
  - cipolla
  - aglio
  - olio
  - bacon
  - albume: {kind: cibo}
  - penne
  - burro
