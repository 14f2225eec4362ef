format: 3
clue: È una varietà di pomodoro
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Tipi di pomodoro, Qualità di pomodori]

familiar:
  - ciliegino
  - datterino
  - San Marzano: {kind: verdura}
  - cuore di bue
  - Pachino
  - ramato

entries:
  - a grappolo
  - piccadilly
  - costoluto
  - perino
  - piennolo
  - camone
  - Roma
  - marinda
  - tondo
  - insalataro
  - giallo
  - nero
  - verde
  - Sorrento
  - Belmonte
  - corbarino
  - fiaschetto
  - regina
  - kumato

disputed:
  - pelato
  - secco
