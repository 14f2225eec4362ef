format: 3
clue: Si conserva sott'olio o sott'aceto
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Sottoli e sottaceti, Cibi sott'olio o sott'aceto]
within: [cibo]

familiar:
  - cetriolini
  - cipolline
  - carciofini
  - funghi
  - melanzane
  - peperoni
  - olive
  - pomodori secchi
  - tonno
  - giardiniera
  - capperi

entries:
  - carote
  - cavolfiore
  - sedano
  - zucchine
  - peperoncini
  - aglio
  - asparagi
  - fagiolini
  - lampascioni
  - friarielli
  - rape
  - barbabietole
  - crauti
  - pannocchiette
  - zenzero
  - acciughe
  - alici
  - sardine
  - sgombro
  - aringhe
  - formaggio
  - salsiccia
