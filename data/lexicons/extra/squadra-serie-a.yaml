format: 3
clue: È una squadra di Serie A
coverage: partial
theme: svago
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Club di Serie A, Squadre del campionato di Serie A]
within: [squadra-di-calcio]

familiar:
  - Juventus
  - Inter
  - Milan
  - Roma: {kind: squadra}
  - Napoli: {kind: squadra}
  - Lazio: {kind: squadra}
  - Fiorentina
  - Atalanta: {kind: squadra}
  - Torino: {kind: squadra}
  - Bologna: {kind: squadra}

entries:
  - Genoa
  - Udinese
  - Cagliari: {kind: squadra}
  - Verona: {kind: squadra}
  - Lecce: {kind: squadra}
  - Parma: {kind: squadra}
  - Como: {kind: squadra}
  - Sassuolo: {kind: squadra}
  - Cremonese
  - Pisa: {kind: squadra}
  - Empoli: {kind: squadra}
  - Monza: {kind: squadra}
  - Venezia: {kind: squadra}
  - Frosinone: {kind: squadra}

disputed:
  - Sampdoria
  - Salernitana
  - Spezia: {kind: squadra}
  - Palermo: {kind: squadra}
  - Bari: {kind: squadra}
  - Brescia: {kind: squadra}
  - Chievo
  - Catania: {kind: squadra}
  - Benevento: {kind: squadra}
  - Crotone: {kind: squadra}
  - SPAL
  - Livorno: {kind: squadra}
  - Siena: {kind: squadra}
  - Cesena: {kind: squadra}
  - Pescara: {kind: squadra}
  - Perugia: {kind: squadra}
  - Reggina
  - Vicenza: {kind: squadra}
