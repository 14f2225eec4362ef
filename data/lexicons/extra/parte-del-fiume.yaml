format: 2
clue: È una parte del fiume
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Elementi del fiume, Parole del fiume]

familiar:
  - sorgente
  - foce
  - letto
  - riva
  - argine
  - affluente

entries:
  - alveo
  - sponda
  - delta
  - estuario
  - ansa
  - meandro
  - cascata
  - rapida
  - corso
  - greto
  - golena
  - confluenza
  - bacino
  - fondo
  - fondale
  - corrente
  - guado
  - lanca
  - ramo
  - acqua
  - immissario
  - emissario
  - fonte
  - secca

disputed:
  - diga
  - ponte
  - torrente
  - ruscello
