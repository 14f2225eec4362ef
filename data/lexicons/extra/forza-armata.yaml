format: 3
clue: È un corpo militare o di polizia
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Forze armate e dell'ordine]

familiar:
  - Polizia
  - Carabinieri: {kind: altro}
  - Guardia di Finanza
  - Esercito
  - Marina
  - Aeronautica
  - Alpini
  - Bersaglieri

entries:
  - Marina Militare: {kind: altro}
  - Polizia penitenziaria
  - Polizia locale
  - Polizia stradale
  - Polizia postale
  - Polizia ferroviaria
  - Guardia costiera
  - Forestale
  - Paracadutisti
  - Folgore
  - Granatieri
  - Corazzieri
  - Lagunari
  - Fanteria
  - Cavalleria
  - Artiglieria
  - Genio: {kind: altro}
  - Marines
  - FBI
  - Interpol: {kind: altro}
  - Gendarmeria
  - Guardie svizzere
  - Legione straniera
  - Digos
  - ROS
  - NAS
  - RIS
  - NOCS
  - GIS
  - Celere
  - DIA
  - Aviazione
  - Incursori
  - Carristi
  - Arditi
  - Europol
  - DEA
  - SWAT
  - RAF

disputed:
  - Vigili del fuoco
  - Protezione civile
