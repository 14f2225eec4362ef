format: 3
clue: Si trova nell'astuccio
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Si mette nell'astuccio, Oggetti nel portapenne]
within: [cosa]

familiar:
  - penna
  - matita
  - gomma
  - temperino
  - righello
  - pennarello
  - pastello
  - colla
  - forbici
  - evidenziatore

entries:
  - biro
  - temperamatite
  - matita colorata
  - bianchetto
  - correttore
  - sbianchetto
  - compasso
  - goniometro
  - squadretta
  - portamine
  - mina
  - stilografica
  - cartuccia
  - penna cancellabile
  - cancellina
  - scotch
  - nastro adesivo
  - graffetta
  - post-it
  - pastello a cera
  - colori
  - lapis
  - tratto pen
  - spillatrice
  - elastico
  - adesivo
  - bigliettino
  - calcolatrice
  - chiavetta USB
  - taglierino
  - gessetto
  - pennello
  - refill
  - tappo
  - salvabuchi
  - roller
  - micromina
  - matitone
  - marcatore
  - carboncino
  - sanguigna
  - sfumino
  - cancellino
  - scolorina
  - squadra
  - riga
  - normografo
  - curvilineo
  - balaustrino
  - inchiostro
  - fermagli
  - puntine
  - etichette
  - foglietti
  - segnalibro
  - timbrino
  - figurine
  - monete
  - trucioli
