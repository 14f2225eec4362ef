format: 3
clue: È una forza dell'ordine
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Forze dell'ordine, Forze di polizia, Corpi di polizia]

familiar:
  - Polizia: {aliases: [Polizia di Stato]}
  - Carabinieri: {aliases: [Arma dei Carabinieri], kind: altro}
  - Guardia di Finanza: {aliases: [Finanza, Fiamme Gialle]}
  - Polizia municipale: {aliases: [Vigili urbani, Vigili, Municipale]}
  - Polizia stradale: {aliases: [Stradale, Polstrada]}
  - Polizia penitenziaria: {aliases: [Penitenziaria]}

entries:
  - Polizia locale
  - Polizia provinciale
  - Polizia postale
  - Polizia ferroviaria: {aliases: [Polfer]}
  - Polizia scientifica
  - Polizia di frontiera
  - Squadra mobile
  - Forestale: {aliases: [Guardia forestale, Corpo forestale]}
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
