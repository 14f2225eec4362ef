format: 3
clue: È un antipasto
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Tipi di antipasto, Si mangia come antipasto, Antipasti e stuzzichini]
within: [cibo]

familiar:
  - bruschetta: {kind: piatto}
  - affettati
  - prosciutto e melone
  - crostini
  - tartine
  - olive
  - insalata di mare
  - formaggi
  - caprese: {kind: piatto}
  - tagliere: {kind: piatto}

entries:
  - salumi
  - prosciutto
  - salame
  - bresaola
  - mortadella
  - lardo
  - mozzarella
  - burrata
  - insalata russa
  - vitello tonnato
  - carpaccio: {kind: piatto}
  - tartare: {kind: piatto}
  - cocktail di gamberi
  - salmone affumicato
  - alici marinate
  - impepata di cozze
  - cozze gratinate
  - capesante
  - ostriche
  - insalata di polpo
  - baccalà mantecato
  - sarde in saor
  - sottaceti
  - sottoli
  - giardiniera
  - carciofini
  - verdure grigliate
  - pinzimonio
  - caponata
  - olive ascolane
  - supplì
  - arancini
  - crocchette
  - fiori di zucca
  - mozzarella in carrozza
  - frittelle
  - gnocco fritto
  - panelle: {kind: piatto}
  - pizzette
  - salatini
  - vol-au-vent: {kind: piatto}
  - torta salata
  - sformato
  - flan
  - uova ripiene
  - paté: {kind: piatto}
  - focaccia
  - involtini primavera
  - hummus
  - nachos: {kind: piatto}
  - tapas
  - polpettine: {kind: piatto}
  - frittata
  - bagna cauda
  - caviale
