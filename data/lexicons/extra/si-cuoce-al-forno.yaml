format: 3
clue: Si cuoce al forno
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Cibi cotti al forno, Piatti al forno, Cose che si cuociono in forno, Cose da infornare]
within: [cibo]

familiar:
  - pizza: {kind: cibo}
  - pane
  - torta: {kind: cibo}
  - lasagne: {kind: cibo}
  - biscotti
  - pollo: {kind: cibo}
  - patate
  - arrosto
  - pasta al forno
  - focaccia: {kind: cibo}

entries:
  - cannelloni
  - parmigiana
  - crostata
  - muffin
  - ciambellone
  - plumcake
  - strudel
  - meringhe
  - cornetti
  - panettone
  - bignè
  - soufflé
  - sformato
  - timballo
  - torta salata
  - gattò
  - polpettone
  - polpette: {kind: cibo}
  - agnello: {kind: cibo}
  - tacchino: {kind: cibo}
  - coniglio: {kind: cibo}
  - stinco
  - porchetta
  - pesce: {kind: cibo}
  - orata
  - branzino
  - salmone: {kind: cibo}
  - verdure
  - zucca
  - peperoni
  - melanzane
  - zucchine ripiene
  - finocchi gratinati
  - mele
  - castagne
  - grissini
  - taralli
  - calzone
  - farinata
  - salsiccia
  - carne
  - brioche
  - croissant
  - pandoro
  - colomba
  - pastiera
  - cheesecake
  - brownie
  - cupcake
  - sfogliatella
  - babà
  - cantucci
  - amaretti
  - macaron
  - castagnaccio
  - crumble
  - pizzette
  - salatini
  - panini
  - baguette
  - cracker
  - sfincione
  - casatiello
  - quiche
  - moussaka
  - frittata
  - roast beef
  - capretto
  - maialino
  - anatra
  - faraona
  - cappone
  - rombo
