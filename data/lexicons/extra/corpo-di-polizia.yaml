format: 3
clue: È una forza dell'ordine
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Forze dell'ordine, Forze di polizia, Corpi di polizia]

familiar:
  - Polizia
  - Carabinieri: {kind: altro}
  - Guardia di Finanza
  - Polizia municipale
  - Polizia stradale
  - Polizia penitenziaria

entries:
  - Arma dei Carabinieri
  - Fiamme Gialle: {kind: altro}
  - Vigili
  - Municipale: {kind: altro}
  - Stradale: {kind: altro}
  - Polstrada
  - Penitenziaria
  - Polizia locale
  - Polizia provinciale
  - Polizia postale
  - Polizia ferroviaria
  - Polfer: {kind: altro}
  - Polizia scientifica
  - Polizia di frontiera
  - Squadra mobile
  - Forestale
  - Guardia forestale: {kind: altro}
  - Corpo forestale
  - Guardia costiera
  - Digos
  - ROS
  - NAS
  - RIS
  - NOCS
  - GIS
  - Celere
  - DIA
  - Gendarmeria
  - FBI
  - DEA
  - SWAT
  - Interpol: {kind: altro}
  - Europol
  - Scotland Yard
  - Guardia Civil

disputed:
  - Vigili del fuoco
  - Esercito
  - Guardie svizzere
  - Corazzieri
  - CIA
