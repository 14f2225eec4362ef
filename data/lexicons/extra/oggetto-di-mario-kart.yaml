format: 3
clue: È un oggetto di Mario Kart
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Oggetti di Mario Kart, Potenziamenti di Mario Kart, Armi di Mario Kart]

familiar:
  - banana: {aliases: [buccia di banana], kind: altro}
  - guscio verde
  - guscio rosso
  - guscio blu
  - fungo: {kind: altro}
  - stella: {aliases: [superstella], kind: altro}
  - fulmine: {aliases: [saetta], kind: altro}
  - moneta: {kind: altro}

entries:
  - guscio: {kind: altro}
  - fungo dorato: {aliases: [fungo d'oro]}
  - megafungo
  - triplo fungo
  - tripla banana
  - triplo guscio
  - Bob-omba: {aliases: [bomba], kind: altro}
  - Pallottolo Bill: {aliases: [pallottolo, proiettile], kind: altro}
  - Calamako: {aliases: [calamaro], kind: altro}
  - Boo: {aliases: [fantasma], kind: altro}
  - fiore di fuoco
  - boomerang: {aliases: [fiore boomerang], kind: altro}
  - pianta piranha: {kind: altro}
  - super clacson: {aliases: [clacson]}
  - piuma: {kind: altro}
  - cubo oggetto: {aliases: [cubo]}
  - cubo falso
  - blocco POW
  - super foglia
  - nuvola: {kind: altro}
  - fiore di ghiaccio
  - martello: {kind: altro}
