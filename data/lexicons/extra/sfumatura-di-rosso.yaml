format: 3
clue: È una sfumatura di rosso
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
nouns: [rosso, colore]
wordings: [Sfumature di rosso, Tonalità di rosso, Tipi di rosso, Gradazioni di rosso]
within: [colore]

familiar:
  - bordeaux
  - porpora
  - scarlatto
  - vermiglio
  - carminio
  - amaranto
  - granata
  - rubino
  - corallo
  - mattone
  - rosso fuoco

entries:
  - cremisi
  - vermiglione
  - cinabro
  - borgogna
  - vinaccia
  - ciliegia
  - fragola
  - lampone
  - pomodoro
  - papavero
  - ruggine
  - terracotta
  - mogano
  - sangue
  - fuoco
  - vino
  - magenta
  - rosso pompeiano
  - rosso Ferrari
  - rosso Tiziano
  - rosso Valentino
  - rosso cardinale
  - rosso scuro
  - rosso chiaro
  - rosso vivo
  - rossiccio

disputed:
  - rosa
  - fucsia
  - salmone
  - rame
