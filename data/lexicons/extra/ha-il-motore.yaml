format: 3
clue: Ha il motore
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose a motore, Funziona a motore]
within: [cosa]

familiar:
  - automobile: {kind: altro}
  - moto
  - camion
  - aereo: {kind: altro}
  - autobus: {kind: altro}
  - trattore
  - motoscafo
  - treno
  - elicottero
  - tosaerba
  - lavatrice

entries:
  - macchina
  - scooter
  - motorino
  - furgone
  - camper
  - taxi: {kind: altro}
  - ambulanza: {kind: altro}
  - tram
  - metropolitana
  - nave
  - barca
  - traghetto
  - yacht
  - gommone
  - sottomarino
  - moto d'acqua
  - motoslitta
  - quad
  - go-kart
  - razzo
  - drone
  - carro armato
  - ruspa
  - gru
  - betoniera
  - muletto
  - mietitrebbia
  - motosega
  - decespugliatore
  - motozappa
  - generatore
  - compressore
  - pompa
  - trapano
  - frullatore
  - frigorifero
  - lavastoviglie
  - aspirapolvere
  - ventilatore
  - phon
  - condizionatore
  - macchina da cucire
  - ascensore
  - scala mobile
  - funivia
  - giostra
  - cancello
  - tapis roulant
  - monopattino elettrico
