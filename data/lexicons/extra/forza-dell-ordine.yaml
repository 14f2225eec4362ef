format: 2
clue: È una forza armata o di polizia
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Corpi armati]

familiar:
  - Polizia
  - Carabinieri
  - Guardia di Finanza
  - Esercito
  - Marina
  - Aeronautica
  - Polizia municipale
  - Alpini
  - Bersaglieri

entries:
  - Polizia penitenziaria
  - Polizia stradale
  - Polizia postale
  - Polizia ferroviaria
  - Guardia costiera
  - Forestale
  - Corazzieri
  - Granatieri
  - Paracadutisti
  - Folgore
  - Lagunari
  - fanteria
  - cavalleria
  - artiglieria
  - Genio
  - Digos
  - NAS
  - ROS
  - RIS
  - GIS
  - NOCS
  - Guardia svizzera
  - Gendarmeria
  - FBI
  - Interpol
  - Scotland Yard
  - Marines
  - Legione straniera
  - Caschi blu

disputed:
  - Vigili del fuoco
  - Protezione civile
  - CIA
