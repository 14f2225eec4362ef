format: 3
clue: È un ingrediente del pesto
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Ingredienti del pesto alla genovese, Si mette nel pesto, Cosa serve per fare il pesto]
within: [cibo]

familiar:
  - basilico
  - pinoli
  - aglio
  - olio
  - parmigiano
  - pecorino
  - sale

entries:
  - olio d'oliva
  - olio extravergine
  - sale grosso
  - grana
  - formaggio
  - fiore sardo

disputed:
  - noci
  - anacardi
  - mandorle
  - pistacchi
  - rucola
  - prezzemolo
  - ricotta
  - pomodori
  - patate
  - fagiolini
  - ghiaccio
  - pepe
  - burro
