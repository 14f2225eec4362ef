format: 3
clue: Si compra dal macellaio
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [thing]
wordings: [Si compra in macelleria, Cose che vende il macellaio, Prodotti di macelleria, Si trova in macelleria]
within: [cibo]

familiar:
  - carne
  - bistecca
  - salsiccia
  - pollo
  - hamburger
  - macinato
  - arrosto
  - costine
  - fettine
  - filetto

entries:
  - manzo
  - vitello
  - maiale
  - agnello
  - capretto
  - coniglio
  - tacchino
  - anatra
  - faraona
  - cappone
  - quaglia
  - cavallo
  - cinghiale
  - costata
  - fiorentina
  - braciola
  - lonza
  - arista: {kind: carne}
  - spezzatino
  - bollito
  - ossobuco
  - stinco
  - petto di pollo
  - cosce
  - ali
  - spiedini
  - arrosticini
  - involtini
  - polpette
  - polpettone
  - cotolette
  - tartare
  - roast beef
  - fegato
  - trippa
  - lingua
  - cuore
  - coda
  - ossa
  - pancetta: {kind: carne}
  - guanciale: {kind: carne}
  - lardo
  - salame: {kind: carne}
  - prosciutto
  - cotechino: {kind: carne}
  - zampone: {kind: carne}
  - würstel
  - porchetta: {kind: carne}
  - uova
  - controfiletto
  - entrecôte
  - scamone
  - girello
  - fesa
  - noce
  - lombata
  - tagliata
  - picanha
  - tomahawk
  - reale
  - muscolo
  - biancostato
  - spalla
  - carré
  - nodino
  - cosciotto
  - capocollo
  - coppa
  - guancia
  - brasato
  - scaloppine
  - straccetti
  - carpaccio
  - bombette
  - rollè
  - sanguinaccio
  - mortadella
  - bresaola
  - speck
  - soppressata
  - strutto
  - cervello
  - milza
  - polmone
