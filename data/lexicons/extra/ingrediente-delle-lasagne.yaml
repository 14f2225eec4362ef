format: 3
clue: È un ingrediente delle lasagne
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Si mette nelle lasagne]
within: [cosa]

familiar:
  - ragù
  - besciamella
  - sfoglia
  - parmigiano
  - carne macinata
  - pomodoro: {kind: cibo}
  - mozzarella

entries:
  - pasta: {kind: cibo}
  - carne
  - sugo
  - uova
  - farina
  - latte: {kind: cibo}
  - burro
  - noce moscata
  - cipolla
  - carota
  - sedano
  - olio
  - sale
  - pepe
  - vino
  - grana
  - formaggio
  - passata
  - spinaci
  - salsiccia
  - pancetta
  - ricotta
  - prosciutto cotto
  - polpettine
  - provola
  - piselli
  - funghi
  - pesto
  - basilico
