format: 3
clue: È un mezzo a due ruote
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Veicoli a due ruote, Ha due ruote]
within: [cosa]

familiar:
  - bicicletta
  - moto: {kind: veicolo}
  - motorino
  - scooter
  - monopattino
  - Vespa
  - tandem

entries:
  - bici
  - ciclomotore
  - mountain bike
  - BMX
  - bici da corsa: {kind: altro}
  - bici elettrica
  - Graziella
  - Lambretta: {kind: altro}
  - Ciao: {kind: altro}
  - minimoto
  - moto da cross
  - enduro
  - chopper
  - Harley-Davidson: {kind: altro}
  - hoverboard
  - Segway
  - biciclo
  - velocipede
  - biga
  - calesse
  - carretto
  - risciò
  - trolley
  - motoretta
  - city bike
  - fat bike
  - bici pieghevole
  - monopattino elettrico
  - cinquantino
  - scrambler
  - pit bike
  - barroccio
