format: 3
clue: È un'arma del Cluedo
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Armi del delitto del Cluedo]
within: [cosa]

familiar:
  - candeliere
  - pugnale
  - corda
  - rivoltella
  - chiave inglese
  - tubo di piombo

entries:
  - candelabro
  - coltello
  - pistola
  - spranga
  - tubo

disputed:
  - veleno
  - ascia
  - mazza
  - manubrio
  - trofeo
