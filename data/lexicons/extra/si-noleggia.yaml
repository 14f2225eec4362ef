format: 3
clue: Si può noleggiare
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose che si noleggiano, Si noleggia, Si prende a noleggio]

familiar:
  - automobile
  - bicicletta
  - sci
  - pedalò
  - ombrellone
  - barca
  - monopattino
  - furgone
  - camper
  - film

entries:
  - moto
  - scooter
  - quad
  - limousine
  - pullman
  - camion
  - go-kart
  - gommone
  - motoscafo
  - yacht
  - canoa
  - kayak
  - moto d'acqua
  - tavola da surf
  - aereo
  - elicottero
  - lettino
  - sdraio
  - snowboard
  - scarponi
  - ciaspole
  - pattini
  - racchetta
  - muta
  - tenda
  - DVD
  - videocassetta
  - videogioco
  - audioguida
  - abito
  - smoking
  - costume
  - gru
  - escavatore
  - gonfiabile
  - computer
  - sedia a rotelle
  - stampelle

disputed:
  - casa
  - appartamento
  - libro
