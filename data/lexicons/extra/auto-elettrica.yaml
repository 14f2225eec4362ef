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
  - Fiat 500e: {aliases: [500 elettrica, 500e]}
  - Renault Zoe: {aliases: [Zoe]}
  - Nissan Leaf: {aliases: [Leaf]}
  - Dacia Spring: {aliases: [Spring]}
  - BMW i3: {aliases: [i3]}
  - Porsche Taycan: {aliases: [Taycan]}
  - Smart EQ: {aliases: [Smart elettrica]}

entries:
  - Model 3
  - Model S
  - Model X
  - Model Y
  - Cybertruck
  - Volkswagen ID.3: {aliases: [ID.3]}
  - Volkswagen ID.4: {aliases: [ID.4]}
  - e-Golf
  - Audi e-tron: {aliases: [e-tron]}
  - BMW iX: {aliases: [iX]}
  - Mercedes EQS: {aliases: [EQS]}
  - Hyundai Ioniq 5: {aliases: [Ioniq]}
  - Kia EV6: {aliases: [EV6]}
  - Peugeot e-208: {aliases: [e-208]}
  - Jaguar I-Pace: {aliases: [I-Pace]}
  - Mustang Mach-E: {aliases: [Mach-E]}
  - Cupra Born: {aliases: [Born]}
  - Citroën Ami: {aliases: [Ami]}
  - Renault Twizy: {aliases: [Twizy]}
  - Fiat Topolino: {aliases: [Topolino]}
  - Renault 5
  - Jeep Avenger: {aliases: [Avenger]}
  - MG4
  - Polestar
  - BYD
  - Rivian
  - Leapmotor
