format: 3
clue: Si spalma sul pane
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Cibi spalmabili, Creme spalmabili, Cibi da spalmare]
within: [cibo]

familiar:
  - Nutella: {kind: cibo}
  - marmellata
  - burro
  - miele
  - maionese
  - burro di arachidi
  - Philadelphia
  - stracchino

entries:
  - confettura
  - margarina
  - formaggino
  - formaggio
  - ricotta
  - robiola
  - mascarpone
  - gorgonzola
  - squacquerone
  - caprino
  - crema di nocciole
  - crema di pistacchio
  - crema di marroni
  - cioccolata: {kind: cibo}
  - paté: {kind: cibo}
  - paté di olive
  - foie gras
  - "'nduja"
  - ciauscolo
  - lardo
  - hummus
  - guacamole
  - avocado
  - pesto
  - senape
  - ketchup
  - salsa tonnata  # ok: spelling
  - salsa rosa
  - pasta d'acciughe
  - tzatziki
  - tahina
  - dulce de leche
  - Spuntì
  - caviale
  - baccalà mantecato
  - Nocciolata
  - crema gianduia
  - crema al cioccolato
  - composta
  - gelatina
  - cotognata
  - latte condensato
  - caramello
  - sciroppo d'acero
  - crescenza
  - certosa
  - brie
  - camembert
  - taleggio
  - quark
  - labneh
  - stracciatella
  - strutto
  - tapenade
  - sardella
