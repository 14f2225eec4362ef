format: 3
clue: È un animale che fa le uova
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali ovipari, Ovipari, Depone le uova, Animali che depongono le uova, Nasce da un uovo]
within: [animale]

familiar:
  - gallina: {kind: animale}
  - anatra: {kind: animale}
  - oca: {kind: animale}
  - struzzo
  - tartaruga: {kind: animale}
  - coccodrillo: {kind: animale}
  - serpente
  - pinguino: {kind: animale}
  - quaglia: {kind: animale}
  - rana: {kind: animale}
  - pesce: {kind: animale}
  - uccello: {kind: animale}
  - tacchino: {kind: animale}

entries:
  - papera
  - ornitorinco
  - echidna
  - aquila
  - falco
  - gufo: {kind: animale}
  - civetta
  - passero
  - rondine
  - merlo
  - pettirosso
  - canarino
  - pappagallo: {kind: animale}
  - piccione
  - colomba
  - tortora
  - gabbiano
  - cigno
  - cicogna
  - airone
  - fenicottero
  - pellicano
  - pavone
  - fagiano
  - faraona
  - corvo
  - gazza
  - cuculo
  - picchio
  - colibrì
  - tucano
  - emù
  - kiwi
  - usignolo
  - lucertola
  - geco
  - iguana
  - camaleonte
  - varano
  - alligatore
  - pitone
  - cobra
  - biscia
  - rospo
  - tritone: {kind: animale}
  - salmone
  - trota
  - storione
  - tonno
  - merluzzo
  - carpa
  - orata
  - sardina
  - pesce rosso
  - polpo
  - seppia: {kind: animale}
  - granchio
  - aragosta: {kind: animale}
  - gambero
  - lumaca
  - ape: {kind: animale}
  - vespa: {kind: animale}
  - formica: {kind: animale}
  - mosca
  - zanzara
  - farfalla: {kind: animale}
  - coccinella
  - grillo
  - cavalletta
  - libellula
  - pidocchio
  - scarafaggio
  - ragno
  - dinosauro

wrong:
  - balena
  - delfino: {kind: animale}
  - pipistrello
  - cane
  - gatto: {kind: animale}
  - mucca
  - coniglio: {kind: animale}
