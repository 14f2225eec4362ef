format: 3
clue: È una carica politica
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Cariche dello Stato, Cariche istituzionali, Cariche pubbliche]
within: [mestiere]

familiar:
  - presidente
  - sindaco
  - ministro
  - senatore
  - deputato
  - presidente della Repubblica
  - presidente del Consiglio
  - assessore

entries:
  - premier
  - consigliere
  - consigliere comunale
  - consigliere regionale
  - governatore
  - presidente della Regione
  - presidente del Senato
  - presidente della Camera
  - sottosegretario
  - viceministro
  - vicesindaco
  - vicepresidente
  - parlamentare
  - onorevole
  - eurodeputato
  - senatore a vita
  - prefetto
  - questore
  - ambasciatore
  - console
  - cancelliere
  - segretario
  - capogruppo
  - commissario
  - re
  - regina
  - capo dello Stato
  - primo ministro
  - vicepremier
  - europarlamentare
  - guardasigilli
  - portavoce
  - podestà
  - doge
  - tribuno
  - imperatore
  - viceré
  - dittatore
