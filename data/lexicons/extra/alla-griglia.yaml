format: 3
clue: Si cuoce alla griglia
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Cibi alla griglia, Si mangia a una grigliata, Cibi da barbecue, Cose da grigliare, Si cuoce sulla brace]
within: [cibo]

familiar:
  - salsiccia
  - bistecca
  - costine
  - hamburger: {kind: cibo}
  - spiedini
  - pollo: {kind: cibo}
  - würstel
  - zucchine
  - melanzane
  - peperoni
  - carne
  - pesce: {kind: cibo}

entries:
  - braciola
  - pancetta
  - arrosticini
  - fiorentina
  - costata
  - tagliata
  - filetto
  - salamella
  - bombette
  - alette di pollo
  - agnello: {kind: cibo}
  - maiale: {kind: cibo}
  - pannocchia
  - patate
  - cipolle
  - radicchio
  - funghi
  - carciofi
  - asparagi
  - pomodori
  - zucca
  - verdure
  - pane
  - bruschetta
  - polenta
  - scamorza
  - tomino
  - caciocavallo
  - gamberoni
  - calamari
  - seppie
  - polpo
  - orata
  - branzino
  - salmone: {kind: cibo}
  - pesce spada
  - tonno
  - sardine
  - sgombro
  - trota
  - marshmallow
  - ananas
  - castagne
  - spiedino di pesce
  - lombata
  - entrecôte
  - picanha
  - tomahawk
  - asado
  - rosticciana
  - luganega
  - capocollo
  - bacon
  - arista
  - galletto
  - tacchino
  - coniglio
  - quaglia
  - manzo
  - vitello
  - castrato
  - fegato
  - kebab
  - gamberi
  - aragosta
  - astice
  - capesante
