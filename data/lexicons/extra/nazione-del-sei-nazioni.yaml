format: 3
clue: È una squadra del Sei Nazioni di rugby
coverage: complete
theme: svago
difficulty: hard
source: model-written
wordings: [Nazioni del Sei Nazioni di rugby, Squadre del Sei Nazioni, Nazionali del Sei Nazioni, Paesi del Sei Nazioni]

familiar:
  - Italia: {kind: nazione}
  - Francia: {kind: nazione}
  - Inghilterra
  - Irlanda: {kind: nazione}
  - Scozia
  - Galles
