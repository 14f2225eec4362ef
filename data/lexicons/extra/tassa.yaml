format: 2
clue: È una tassa
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Imposte, Tasse e imposte, Tributi, Tasse da pagare, Nomi di tasse]

familiar:
  - IVA
  - IMU
  - IRPEF
  - TARI
  - bollo auto
  - canone Rai

entries:
  - bollo
  - canone
  - IRAP
  - IRES
  - TASI
  - ICI
  - TARSU
  - accisa
  - dazio
  - tassa di soggiorno
  - imposta di registro
  - tassa di successione
  - cedolare secca
  - patrimoniale
  - addizionale
  - marca da bollo
  - superbollo
  - tassa universitaria
  - flat tax
  - ticket
  - pedaggio
  - decima
  - gabella
  - contributi
  - TOSAP
  - ritenuta d'acconto
  - imposta di bollo
  - tasse universitarie
  - tassa sul macinato

disputed:
  - multa
  - bolletta
  - INPS
