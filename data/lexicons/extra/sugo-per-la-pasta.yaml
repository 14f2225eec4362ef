format: 3
clue: È un sugo per la pasta
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Sughi, Condimenti per la pasta, Modi di condire la pasta, Tipi di sugo, Salse per la pasta]

familiar:
  - ragù: {kind: piatto}
  - pomodoro
  - pesto
  - carbonara
  - amatriciana
  - arrabbiata
  - cacio e pepe
  - aglio olio e peperoncino
  - tonno

entries:
  - bolognese: {kind: piatto}
  - gricia
  - puttanesca
  - Norma
  - boscaiola: {kind: piatto}
  - quattro formaggi
  - panna e prosciutto
  - panna
  - burro e salvia
  - burro
  - olio
  - in bianco
  - parmigiano
  - vongole
  - scoglio
  - frutti di mare
  - cozze
  - salmone
  - nero di seppia
  - gamberetti e zucchine
  - sarde
  - bottarga
  - genovese: {kind: piatto}
  - marinara: {kind: piatto}
  - sorrentina: {kind: piatto}
  - norcina
  - zozzona
  - Nerano
  - Alfredo
  - ortolana
  - funghi
  - tartufo
  - salsiccia
  - salsa di noci
  - gorgonzola
  - ricotta
  - pesto alla trapanese
  - pesto di pistacchi
  - ragù bianco
  - cinghiale
  - lepre
  - anatra
  - cime di rapa
  - broccoli
  - zucchine
  - melanzane
  - limone
  - vodka
  - aglione
  - carrettiera
  - papalina
  - besciamella
  - pomodoro e basilico
  - olive
