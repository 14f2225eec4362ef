format: 3
clue: È una parte dell'orecchio
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Anatomia dell'orecchio, Componenti dell'orecchio]
within: [parte-del-corpo]

familiar:
  - timpano
  - lobo
  - padiglione: {kind: corpo}
  - martello
  - incudine
  - staffa
  - coclea

entries:
  - condotto uditivo
  - canale uditivo
  - tromba di Eustachio
  - tuba: {kind: corpo}
  - labirinto
  - vestibolo
  - canale semicircolare
  - nervo acustico
  - trago  # ok: spelling
  - antitrago
  - elice
  - antelice
  - conca
  - finestra ovale
  - organo del Corti
  - utricolo
  - sacculo
  - otolite
  - cartilagine

disputed:
  - cerume
