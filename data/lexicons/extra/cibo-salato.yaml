format: 3
clue: Ha un sapore salato
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Cibi salati, Cose salate, Alimenti salati]
within: [cosa]

familiar:
  - patatine
  - sale
  - pizza: {kind: cibo}
  - prosciutto
  - salame: {kind: cibo}
  - acciughe
  - cracker
  - salatini
  - popcorn
  - focaccia: {kind: cibo}
  - olive
  - acqua di mare

entries:
  - capperi
  - baccalà
  - aringa
  - bottarga
  - caviale
  - salmone affumicato
  - tonno
  - speck
  - pancetta
  - bresaola
  - mortadella
  - salsiccia
  - würstel
  - pecorino
  - parmigiano
  - feta
  - formaggio
  - arachidi
  - pistacchi
  - lupini
  - taralli
  - grissini
  - pretzel
  - nachos: {kind: cibo}
  - salsa di soia
  - dado
  - brodo
  - torta salata
  - piadina
  - panino
  - toast
  - pane
  - pasta: {kind: cibo}
  - lasagne: {kind: cibo}
  - frittata
  - hamburger: {kind: cibo}
  - arancino
  - lacrime
  - sudore
  - alici
  - sardine
  - sgombro
  - colatura di alici
  - ostriche
  - cozze
  - vongole
  - alghe
  - salicornia
  - guanciale
  - lardo
  - bacon
  - coppa
  - culatello
  - porchetta
  - cotechino
  - "'nduja"
  - grana
  - gorgonzola
  - provolone
  - caciocavallo
  - roquefort
  - halloumi
  - bruschetta
  - pizzetta
  - calzone
  - supplì
  - crocchette
  - farinata
