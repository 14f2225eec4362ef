format: 3
clue: È una forza armata
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Forze armate, Corpi militari]

familiar:
  - Esercito
  - Marina: {aliases: [Marina Militare]}
  - Aeronautica: {aliases: [Aeronautica Militare, Aviazione]}
  - Carabinieri: {aliases: [Arma dei Carabinieri], kind: altro}
  - Alpini
  - Bersaglieri
  - Paracadutisti

entries:
  - Guardia di Finanza: {aliases: [Finanza]}
  - Guardia costiera: {aliases: [Capitaneria di porto]}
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
