format: 3
clue: È una squadra che ha vinto lo scudetto
coverage: complete
theme: svago
difficulty: hard
source: model-written
wordings: [Squadre campioni d'Italia, Vincitrici del campionato di Serie A]

familiar:
  - Juventus
  - Inter
  - Milan
  - Napoli: {kind: squadra}
  - Roma: {kind: squadra}
  - Lazio: {kind: squadra}
  - Torino: {kind: squadra}

entries:
  - Genoa
  - Bologna: {kind: squadra}
  - Pro Vercelli
  - Fiorentina
  - Cagliari: {kind: squadra}
  - Sampdoria
  - Verona: {kind: squadra}
  - Casale: {kind: squadra}
  - Novese

disputed:
  - Spezia: {kind: squadra}
