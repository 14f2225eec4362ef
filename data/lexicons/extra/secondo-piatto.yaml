format: 3
clue: È un secondo piatto
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Secondi, Secondi di carne o di pesce, Si mangia come secondo]
within: [cibo]

familiar:
  - bistecca
  - cotoletta: {kind: piatto}
  - pollo
  - arrosto: {kind: piatto}
  - polpette: {kind: piatto}
  - pesce
  - hamburger: {kind: piatto}
  - salsiccia
  - frittata
  - spezzatino: {kind: piatto}
  - scaloppine
  - carne

entries:
  - pollo arrosto
  - pollo alla cacciatora
  - petto di pollo
  - polpettone: {kind: piatto}
  - brasato: {kind: piatto}
  - bollito: {kind: piatto}
  - stufato
  - ossobuco: {kind: piatto}
  - saltimbocca
  - involtini: {kind: piatto}
  - tagliata: {kind: piatto}
  - fiorentina: {kind: piatto}
  - filetto
  - costata
  - braciola
  - costine
  - spiedini
  - arrosticini: {kind: piatto}
  - roast beef
  - vitello tonnato
  - carne alla pizzaiola
  - straccetti
  - fettina
  - stinco: {kind: piatto}
  - arista: {kind: piatto}
  - porchetta: {kind: piatto}
  - abbacchio: {kind: piatto}
  - agnello
  - coniglio
  - tacchino
  - anatra all'arancia
  - faraona
  - cinghiale
  - trippa: {kind: piatto}
  - fegato alla veneziana
  - coda alla vaccinara  # ok: spelling
  - cotechino: {kind: piatto}
  - zampone: {kind: piatto}
  - gulasch
  - cordon bleu
  - grigliata
  - würstel
  - cassoeula
  - fritto misto
  - frittura di pesce
  - orata
  - branzino
  - salmone
  - pesce spada
  - tonno
  - sogliola
  - merluzzo
  - baccalà: {kind: piatto}
  - trota
  - calamari
  - seppie con piselli
  - polpo
  - gamberoni
  - bastoncini di pesce
  - omelette
  - uova
  - tartare: {kind: piatto}
  - carpaccio: {kind: piatto}
  - pollo alla diavola
  - pollo al curry
  - pollo fritto
  - cosce di pollo
  - alette di pollo
  - galletto
  - cappone
  - quaglie
  - piccione
  - fagiano
  - anatra
  - oca
  - capretto
  - costolette di agnello
  - maialino
  - lonza
  - stracotto
  - peposo
  - lesso
  - piccata
  - paillard
  - entrecôte
  - filetto al pepe verde
  - filetto alla Wellington
  - rollè
  - cima alla genovese
  - falsomagro
  - bombette
  - coniglio alla ligure
  - lepre in salmì
  - capriolo
  - cervo
  - lingua
  - rognone
  - fegato
  - coratella
  - lampredotto
  - lumache
  - frico
  - baccalà alla vicentina
  - stoccafisso
  - sarde a beccafico
  - alici
  - sgombro
  - dentice
  - rombo
  - cernia
  - ricciola
  - nasello
  - platessa
  - rana pescatrice
  - anguilla
  - seppie
  - moscardini
  - aragosta
  - astice
  - impepata di cozze
  - cacciucco
  - tofu
  - seitan

disputed:
  - parmigiana: {kind: piatto}
  - caprese: {kind: piatto}
  - formaggio
  - mozzarella
  - torta salata
  - peperoni ripieni

wrong:
  - lasagne: {kind: piatto}
  - risotto
  - tiramisù
