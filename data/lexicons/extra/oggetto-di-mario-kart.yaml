format: 3
clue: È un oggetto di Mario Kart
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Oggetti di Mario Kart, Potenziamenti di Mario Kart, Armi di Mario Kart]

familiar:
  - banana: {kind: altro}
  - guscio verde
  - guscio rosso
  - guscio blu
  - fungo: {kind: altro}
  - stella: {kind: altro}
  - fulmine: {kind: altro}
  - moneta: {kind: altro}

entries:
  - buccia di banana: {kind: altro}
  - superstella
  - saetta: {kind: altro}
  - guscio: {kind: altro}
  - fungo dorato
  - megafungo
  - triplo fungo
  - tripla banana
  - triplo guscio
  - Bob-omba: {kind: altro}
  - bomba: {kind: altro}
  - Pallottolo Bill: {kind: altro}
  - pallottolo
  - proiettile: {kind: altro}
  - Calamako: {kind: altro}
  - calamaro: {kind: altro}
  - Boo: {kind: altro}
  - fantasma: {kind: altro}
  - fiore di fuoco
  - boomerang: {kind: altro}
  - fiore boomerang
  - pianta piranha: {kind: altro}
  - super clacson
  - piuma: {kind: altro}
  - cubo oggetto
  - cubo falso
  - blocco POW
  - super foglia
  - nuvola: {kind: altro}
  - fiore di ghiaccio
  - martello: {kind: altro}
