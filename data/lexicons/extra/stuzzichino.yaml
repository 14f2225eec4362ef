format: 3
clue: Si mangia all'aperitivo
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Stuzzichini da aperitivo, Stuzzichini, Cibi da aperitivo, Snack da aperitivo]
within: [cibo]

familiar:
  - patatine
  - olive
  - noccioline
  - pizzette
  - salatini
  - tartine
  - taralli
  - tramezzini

entries:
  - arachidi
  - pistacchi
  - anacardi
  - mandorle
  - mais tostato
  - popcorn
  - nachos: {kind: cibo}
  - grissini
  - cracker
  - focaccia: {kind: cibo}
  - bruschette
  - crostini
  - rustici
  - salumi
  - salame: {kind: cibo}
  - prosciutto
  - mortadella
  - formaggi
  - grana
  - mozzarelline
  - pomodorini
  - sottaceti
  - cipolline
  - cetriolini
  - lupini
  - pinzimonio
  - hummus
  - polpettine
  - arancini
  - olive ascolane
  - frittata
  - torta salata
  - pasta fredda
  - cicchetti
  - tapas
  - panini
  - nocciole
  - noci
  - semi di zucca
  - friselle
  - pretzel
  - vol-au-vent
  - canapè
  - quiche
  - erbazzone
  - farinata
  - panelle
  - piadina
  - pizza
  - panzerotti
  - supplì
  - crocchette
  - würstel
  - speck
  - coppa
  - bresaola
  - porchetta
  - pecorino
  - parmigiano
  - caprese
