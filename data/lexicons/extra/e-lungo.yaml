format: 2
clue: È lungo
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose di forma allungata]

familiar:
  - treno
  - serpente
  - fiume
  - strada
  - corda
  - spaghetti
  - collo della giraffa
  - autostrada
  - capelli
  - filo

entries:
  - ponte
  - galleria
  - tunnel
  - binario
  - Muraglia cinese
  - Nilo
  - Po
  - equatore
  - corridoio
  - pista
  - spiaggia
  - fila
  - coda
  - autobus
  - tram
  - tir
  - limousine
  - nave
  - tubo
  - cavo
  - prolunga
  - catena
  - nastro
  - spago
  - fune
  - lenza
  - canna da pesca
  - palo
  - asta
  - bastone
  - scala
  - scopa
  - remo
  - sci
  - lancia
  - spada
  - frusta
  - righello
  - metro
  - sciarpa
  - cintura
  - cravatta
  - strascico
  - gonna
  - barba
  - treccia
  - gamba
  - braccio
  - intestino
  - proboscide
  - naso di Pinocchio
  - pitone
  - anaconda
  - anguilla
  - verme
  - coccodrillo
  - bassotto
  - baguette
  - grissino
  - salsiccia
  - liana
  - carta igienica
  - maratona
  - viaggio
  - anno
  - secolo
  - attesa
