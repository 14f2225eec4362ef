format: 3
clue: È una superstizione
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Superstizioni, Credenze superstiziose]
includes: [porta-sfortuna]

familiar:
  - gatto nero
  - specchio rotto
  - toccare ferro
  - quadrifoglio
  - ferro di cavallo
  - incrociare le dita

entries:
  - fare le corna
  - toccare legno
  - cornetto
  - coccinella
  - zampa di coniglio
  - lenticchie a Capodanno
  - intimo rosso
  - sposa bagnata
  - stella cadente
  - moneta nella fontana
  - sale dietro le spalle
  - pestare la cacca
  - toccare la gobba
  - prendere il bouquet
  - bacio sotto il vischio
