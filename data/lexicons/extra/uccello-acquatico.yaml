format: 3
clue: È un uccello acquatico
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Uccelli d'acqua, Uccelli che vivono vicino all'acqua]
within: [animale]

familiar:
  - anatra: {kind: uccello}
  - cigno: {kind: uccello}
  - oca: {kind: uccello}
  - gabbiano
  - pellicano
  - fenicottero
  - airone
  - pinguino: {kind: uccello}
  - cormorano

entries:
  - papera: {kind: uccello}
  - germano reale
  - folaga
  - gallinella d'acqua
  - svasso
  - tuffetto
  - martin pescatore
  - albatro
  - sterna
  - berta
  - sula
  - fregata: {kind: uccello}
  - pulcinella di mare
  - procellaria
  - uria
  - strolaga
  - garzetta
  - nitticora
  - tarabuso
  - cicogna
  - gru: {kind: uccello}
  - ibis
  - spatola: {kind: uccello}
  - avocetta
  - cavaliere d'Italia
  - beccaccino: {kind: uccello}
  - chiurlo: {kind: uccello}
  - piovanello
  - fratino: {kind: uccello}
  - alzavola
  - marzaiola
  - moriglione
  - moretta: {kind: uccello}
  - mestolone: {kind: uccello}
  - codone
  - fischione
  - volpoca
  - smergo
  - edredone
  - porciglione
  - merlo acquaiolo
  - falco pescatore
  - airone cenerino
  - airone rosso
  - airone bianco
  - airone guardabuoi
  - sgarza ciuffetto
  - tarabusino
  - mignattaio
  - marangone
  - cigno nero
  - anatra mandarina
  - canapiglia
  - fistione
  - quattrocchi
  - casarca
  - voltolino
  - schiribilla
  - pavoncella
  - piviere
  - corriere
  - pettegola
  - combattente
