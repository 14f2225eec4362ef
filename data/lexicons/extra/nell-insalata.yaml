format: 3
clue: Si mette nell'insalata
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [thing]
wordings: [Ingredienti dell'insalata, Ingredienti di un'insalatona, Ingredienti per l'insalata mista]
within: [cibo]

familiar:
  - lattuga
  - pomodoro: {kind: cibo}
  - olio
  - sale
  - aceto
  - carota
  - mais
  - tonno
  - cetriolo
  - mozzarella
  - olive
  - cipolla
  - rucola

entries:
  - radicchio
  - valeriana
  - spinacini
  - finocchio
  - sedano
  - ravanello
  - peperone
  - avocado
  - uovo sodo
  - feta
  - grana
  - formaggio
  - pollo: {kind: cibo}
  - gamberetti
  - salmone: {kind: cibo}
  - acciughe
  - prosciutto
  - bacon
  - crostini
  - noci
  - mandorle
  - pinoli
  - semi
  - mela
  - pera
  - arancia
  - melagrana
  - limone
  - aceto balsamico
  - pepe
  - origano
  - basilico
  - capperi
  - fagioli
  - ceci
  - fagiolini
  - patate
  - carciofini
  - funghi
  - cavolo cappuccio
  - barbabietola
  - germogli
  - maionese
  - yogurt: {kind: cibo}
  - senape
  - iceberg
  - scarola
  - indivia
  - cicoria
  - misticanza
  - crescione
  - tarassaco
  - pomodorini
  - cipollotto
  - scalogno
  - aglio
  - zucchine
  - asparagi
  - piselli
  - fave
  - lenticchie
  - edamame
  - verza
  - sgombro
  - polpo
  - bresaola
  - speck
  - tacchino
  - würstel
  - parmigiano
  - pecorino
  - emmental
  - gorgonzola
  - ricotta
  - burrata
