format: 3
clue: È una forza armata
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Forze armate, Corpi militari]

familiar:
  - Esercito
  - Marina
  - Aeronautica
  - Carabinieri: {kind: altro}
  - Alpini
  - Bersaglieri
  - Paracadutisti

entries:
  - Marina Militare: {kind: altro}
  - Aeronautica Militare: {kind: altro}
  - Aviazione: {kind: altro}
  - Arma dei Carabinieri
  - Guardia di Finanza
  - Guardia costiera
  - Capitaneria di porto
  - Folgore
  - Granatieri
  - Corazzieri
  - Lagunari
  - Fanteria
  - Cavalleria
  - Artiglieria
  - Genio: {kind: altro}
  - Incursori
  - Carristi
  - Arditi
  - Lancieri
  - Battaglione San Marco
  - Marines
  - Navy Seals
  - Legione straniera
  - Guardie svizzere
  - Gendarmeria
  - Caschi blu
  - RAF
  - Armata Rossa

disputed:
  - Polizia
