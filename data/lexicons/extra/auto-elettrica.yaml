format: 3
clue: È un'auto elettrica
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Auto elettriche, Macchine elettriche, Modelli di auto elettriche, Automobili elettriche]

familiar:
  - Tesla
  - Fiat 500e
  - Renault Zoe
  - Nissan Leaf
  - Dacia Spring
  - BMW i3
  - Porsche Taycan
  - Smart EQ

entries:
  - "500 elettrica"
  - "500e": {kind: altro}
  - Model 3
  - Model S
  - Model X
  - Model Y
  - Cybertruck
  - Volkswagen ID.3
  - Volkswagen ID.4
  - e-Golf
  - Audi e-tron
  - BMW iX
  - Mercedes EQS
  - Hyundai Ioniq 5
  - Ioniq: {kind: altro}
  - Kia EV6
  - Peugeot e-208
  - Jaguar I-Pace
  - Mustang Mach-E
  - Cupra Born
  - Citroën Ami
  - Renault Twizy
  - Fiat Topolino
  - Renault 5
  - Jeep Avenger
  - MG4
  - Polestar
  - BYD
  - Rivian
  - Leapmotor
