format: 3
clue: È un modello della Fiat
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Auto della Fiat, Macchine Fiat, Modelli di auto Fiat, Automobili Fiat]
within: [modello-di-auto]

familiar:
  - Panda: {kind: altro}
  - "500"
  - Punto: {kind: altro}
  - Tipo: {kind: altro}
  - Uno
  - Multipla: {kind: altro}
  - "600"
  - Bravo: {kind: altro}
  - Doblò: {kind: altro}

entries:
  - Grande Punto: {kind: altro}
  - Punto Evo: {kind: altro}
  - Grande Panda: {kind: altro}
  - Pandina: {kind: altro}
  - "500X": {kind: altro}
  - "500L": {kind: altro}
  - "500e"
  - "500C"
  - Brava
  - Stilo: {kind: altro}
  - Croma: {kind: altro}
  - Marea
  - Tempra: {kind: altro}
  - Ritmo: {kind: altro}
  - Regata: {kind: altro}
  - Duna: {kind: altro}
  - Argenta
  - Idea: {kind: altro}
  - Sedici: {kind: altro}
  - Freemont: {kind: altro}
  - Ulysse: {kind: altro}
  - Qubo: {kind: altro}
  - Fiorino: {kind: altro}
  - Ducato: {kind: altro}
  - Scudo
  - Talento: {kind: altro}
  - Strada
  - Fullback: {kind: altro}
  - Palio: {kind: altro}
  - Siena
  - Linea
  - Barchetta
  - Coupé
  - Topolino
  - Balilla
  - Campagnola: {kind: altro}
  - Dino
  - X1/9: {kind: altro}  # ok: merged
  - "124": {kind: altro}
  - "124 Spider"
  - "125": {kind: altro}
  - "126": {kind: altro}
  - "127": {kind: altro}
  - "128": {kind: altro}
  - "130": {kind: altro}
  - "131": {kind: altro}
  - Mirafiori
  - "132": {kind: altro}
  - "850": {kind: altro}
  - "1100"
  - "1400"
  - "1500"
  - Giardiniera
  - Toro
  - Argo
  - Cronos: {kind: altro}
  - Pulse
  - Fastback: {kind: altro}
  - Marengo

disputed:
  - Abarth: {kind: altro}
  - Bianchina

wrong:
  - Ypsilon: {kind: altro}
  - Giulietta
  - Golf: {kind: altro}
