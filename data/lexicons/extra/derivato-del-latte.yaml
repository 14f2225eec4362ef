format: 3
clue: È un latticino
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [È un latticinio, Prodotto caseario, Prodotto lattiero caseario, Prodotto derivato dal latte, Formaggi e latticini]
within: [latticino, formaggio]

familiar:
  - formaggio
  - yogurt
  - burro
  - mozzarella
  - ricotta
  - panna
  - mascarpone
  - stracchino
  - parmigiano: {kind: formaggio}
  - latte

entries:
  - kefir
  - skyr
  - latticello
  - siero di latte
  - cagliata
  - panna acida
  - panna montata
  - latte condensato
  - latte in polvere
  - ghee
  - fiocchi di latte
  - formaggino
  - sottiletta
  - burrata
  - stracciatella: {kind: formaggio}
  - fiordilatte: {kind: formaggio}
  - scamorza
  - provola
  - provolone
  - caciocavallo
  - caciotta
  - crescenza
  - squacquerone
  - robiola
  - primo sale
  - giuncata
  - tomino
  - caprino
  - pecorino: {kind: formaggio}
  - grana: {kind: formaggio}
  - gorgonzola
  - taleggio
  - fontina
  - asiago
  - montasio
  - toma
  - emmental
  - groviera
  - brie
  - camembert
  - feta
  - cheddar
  - gouda
  - edamer
  - quark
  - Philadelphia: {kind: formaggio}
  - ayran
  - labneh
  - lassi
  - crème fraîche
  - burro chiarificato
  - caseina
  - bitto
  - casera
  - castelmagno
  - bra
  - raschera
  - piave
  - ragusano
  - canestrato
  - cacioricotta
  - quartirolo
  - italico
  - stilton

disputed:
  - gelato
  - panna cotta
  - budino
  - besciamella
  - margarina

wrong:
  - cappuccino
  - purè
  - crêpe
  - torta
  - uovo
