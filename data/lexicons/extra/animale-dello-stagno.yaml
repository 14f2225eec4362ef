format: 3
clue: È un animale dello stagno
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali che vivono nello stagno, Vive nello stagno, Abitanti dello stagno]
within: [animale]

familiar:
  - rana: {kind: animale}
  - rospo
  - anatra: {kind: animale}
  - libellula
  - girino
  - zanzara
  - cigno
  - airone

entries:
  - papera
  - raganella: {kind: animale}
  - tritone: {kind: animale}
  - salamandra
  - biscia
  - natrice
  - tartaruga: {kind: animale}
  - carpa
  - tinca
  - luccio
  - pesce gatto
  - pesce rosso
  - pesce: {kind: animale}
  - anguilla
  - oca: {kind: animale}
  - folaga
  - gallinella d'acqua
  - germano reale
  - martin pescatore
  - cicogna
  - fenicottero
  - nutria
  - lontra
  - castoro
  - sanguisuga
  - gerride
  - ditisco
  - notonetta
  - lumaca
  - gambero
  - alligatore
  - coccodrillo: {kind: animale}
  - ululone
  - rana toro
  - testuggine palustre
  - garzetta
  - nitticora
  - tarabuso
  - tarabusino
  - tuffetto
  - svasso
  - cormorano
  - alzavola
  - marzaiola
  - moriglione
  - mestolone
  - porciglione
  - cannaiola
  - cannareccione
  - beccaccino
  - avocetta
  - spatola
  - ibis
  - gru
