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
  - piatto
  - bicchiere
  - forchetta
  - cucchiaino
  - coltello di plastica
  - palettina
  - coppetta
  - tovaglietta
  - scottex
  - busta
  - cartone della pizza
  - cialda
  - spiedino
  - sottobicchiere
  - salvaslip
  - pannolone
  - traversa
  - copriwater
  - lametta
  - tappi per le orecchie
  - abbassalingua
  - pungidito
  - catetere
  - provetta
  - fiala
  - test di gravidanza
  - ghiaccio istantaneo
  - scaldamani
  - sigaretta
  - petardo
  - gratta e vinci
  - post-it
  - scontrino
