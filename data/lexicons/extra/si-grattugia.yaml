format: 3
clue: Si grattugia
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Cibi da grattugiare]
within: [cosa]

familiar:
  - parmigiano
  - formaggio
  - grana
  - pecorino
  - carota
  - pane
  - noce moscata
  - limone
  - mela
  - cioccolato: {kind: cibo}

entries:
  - scorza di limone
  - ricotta salata
  - cacioricotta
  - emmental
  - groviera
  - provolone
  - caciocavallo
  - scamorza
  - cheddar
  - arancia
  - lime
  - zenzero
  - rafano
  - tartufo: {kind: cibo}
  - bottarga
  - zucchina
  - patata: {kind: cibo}
  - cipolla
  - aglio
  - cetriolo
  - pera
  - cocco
  - cannella
  - ghiaccio
  - sapone
