format: 2
clue: È un'acconciatura
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Pettinature, Tagli di capelli, Tipi di acconciatura, Acconciature e tagli di capelli, Modi di portare i capelli]

familiar:
  - coda
  - treccia
  - chignon
  - codini
  - caschetto
  - frangia
  - cresta
  - ciuffo
  - treccine
  - rasta

entries:
  - coda di cavallo
  - frangetta
  - codino
  - mezza coda
  - treccia francese
  - treccia a spina di pesce
  - crocchia
  - cipolla
  - banana
  - raccolto
  - semiraccolto
  - sciolti
  - boccoli
  - ricci
  - lisci
  - mossi
  - permanente
  - messa in piega
  - cotonatura
  - frisé
  - afro
  - carré
  - bob
  - pixie
  - paggetto
  - alla maschietta
  - scalato
  - sfumatura
  - doppio taglio
  - undercut
  - a spazzola
  - a scodella
  - rasato
  - a zero
  - moicano
  - mullet
  - pompadour
  - riga in mezzo
  - riga di lato
  - riporto
  - all'indietro
  - tonsura
  - extension
  - mèches
  - shatush
  - toupet
  - tupè
  - torchon
  - onde
  - piega
  - cotonato
  - ondulati
  - arruffati
  - spettinato
  - sfilato
  - shag
  - garçonne
  - fade
  - punk
  - emo
  - dreadlocks
  - cornrows
  - bun
  - scriminatura
  - tirabaci
  - chierica
