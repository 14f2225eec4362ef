format: 3
clue: È un animale dello zodiaco cinese
coverage: complete
theme: animali
difficulty: hard
source: model-written
wordings: [Segni dell'oroscopo cinese, Segni zodiacali cinesi, Animali del calendario cinese, Animali dell'oroscopo cinese]

familiar:
  - topo
  - bufalo
  - tigre
  - coniglio: {kind: animale}
  - drago
  - serpente
  - cavallo: {kind: animale}
  - capra
  - scimmia
  - gallo: {kind: animale}
  - cane
  - maiale: {kind: animale}

entries:
  - ratto
  - bue
  - toro: {kind: animale}
  - lepre: {kind: animale}
  - dragone
  - pecora: {kind: animale}
  - cinghiale: {kind: animale}

disputed:
  - gatto: {kind: animale}
