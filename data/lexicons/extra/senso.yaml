format: 2
clue: È uno dei cinque sensi
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [Sensi, Sensi dell'uomo]

familiar:
  - vista
  - udito
  - olfatto
  - gusto
  - tatto

entries:
  - odorato

disputed:
  - equilibrio
  - sesto senso
  - propriocezione
  - fiuto
