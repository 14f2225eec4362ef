format: 3
clue: Si mangia crudo
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Cibi che si mangiano crudi, Cibi crudi, Alimenti che non si cuociono]
within: [cibo]

familiar:
  - insalata: {kind: cibo}
  - carota
  - pomodoro: {kind: cibo}
  - frutta
  - mela
  - sushi
  - prosciutto crudo
  - finocchio
  - cetriolo
  - ostrica

entries:
  - sedano
  - ravanello
  - peperone
  - cipolla
  - aglio
  - rucola
  - radicchio
  - spinaci
  - cavolo
  - carciofo
  - fave
  - zucchina
  - avocado
  - basilico
  - pera
  - banana
  - arancia
  - mandarino
  - uva
  - fragola: {kind: cibo}
  - ciliegia
  - pesca
  - albicocca
  - anguria
  - melone
  - kiwi: {kind: cibo}
  - ananas
  - fico
  - noce
  - mandorla
  - sashimi
  - tartare: {kind: cibo}
  - carpaccio
  - ceviche
  - salmone: {kind: cibo}
  - tonno
  - gambero
  - scampo: {kind: cibo}
  - riccio di mare
  - cozza
  - pesce: {kind: cibo}
  - carne
  - bresaola
  - salame: {kind: cibo}
  - speck
  - uovo
  - formaggio
  - mozzarella
  - miele
  - tartufo: {kind: cibo}
  - lattuga
  - valeriana
  - indivia
  - scarola
  - puntarelle
  - crescione
  - cipollotto
  - germogli
  - champignon
  - daikon
  - piselli
  - prezzemolo
  - menta
  - peperoncino
  - zenzero
  - prugna
  - susina
  - cachi
  - nespola
  - melagrana
  - fico d'India
  - pompelmo
  - limone
  - clementina
  - mango
  - papaya
  - cocco
  - litchi
  - dattero
  - lampone
