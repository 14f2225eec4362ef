format: 3
clue: Lavora al circo
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Chi lavora al circo, Personale del circo]
includes: [artista-del-circo]

familiar:
  - pagliaccio
  - acrobata
  - giocoliere
  - trapezista
  - domatore
  - mago

entries:
  - bigliettaio
  - cassiere
  - inserviente
  - assistente
  - valletta
  - costumista
  - truccatore
  - tecnico delle luci
  - fonico
  - attrezzista
  - stalliere
  - veterinario
  - coreografo
  - impresario
  - motociclista
  - orchestrale
