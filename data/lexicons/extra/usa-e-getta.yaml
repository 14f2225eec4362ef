format: 3
clue: È usa e getta
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Oggetti monouso, Si usa una volta sola, Prodotti usa e getta]
within: [cosa]

familiar:
  - fazzoletto
  - piatto di plastica
  - bicchiere di plastica
  - pannolino
  - cannuccia
  - tovagliolo
  - rasoio
  - guanti
  - mascherina
  - carta igienica
  - siringa

entries:
  - posate
  - tovaglia
  - stuzzicadenti
  - bacchette
  - sacchetto
  - vaschetta
  - bottiglia
  - lattina
  - pellicola
  - stagnola
  - carta forno
  - carta da cucina: {kind: altro}
  - pirottino
  - bustina del tè
  - capsula del caffè
  - filtro
  - fiammifero
  - accendino
  - pila
  - penna
  - salvietta
  - assorbente
  - cotton fioc
  - dischetto struccante
  - filo interdentale
  - cerotto
  - garza
  - ago
  - tampone
  - lente a contatto
  - cuffia
  - copriscarpe
  - camice
  - macchina fotografica
  - biglietto
  - francobollo
