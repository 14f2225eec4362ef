format: 3
clue: È una marca di camion
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Produttori di camion, Marche di tir, Marche di autocarri]

familiar:
  - Iveco
  - Scania
  - Volvo
  - Mercedes: {kind: marca}
  - MAN: {kind: altro}
  - DAF
  - Renault

entries:
  - Fiat: {kind: marca}
  - Ford: {kind: marca}
  - Isuzu
  - Astra
  - OM: {kind: marca}
  - Mack
  - Kenworth
  - Peterbilt
  - Freightliner
  - Western Star
  - International
  - Kamaz
  - Tatra: {kind: marca}
  - Hino
  - Fuso
  - Mitsubishi
  - Nissan
  - Tata
  - Magirus
  - Pegaso: {kind: marca}
  - Tesla: {kind: marca}
  - Volkswagen

disputed:
  - Lancia
  - Alfa Romeo
  - Piaggio: {kind: marca}
  - Toyota
  - Hyundai
  - GMC
