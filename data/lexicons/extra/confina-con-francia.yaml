format: 3
clue: È uno stato che confina con la Francia
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Paesi che confinano con la Francia, Stati confinanti con la Francia, Nazioni al confine con la Francia]
within: [nazione]

familiar:
  - Italia: {kind: nazione}
  - Spagna: {kind: nazione}
  - Germania: {kind: nazione}
  - Svizzera: {kind: nazione}
  - Belgio: {kind: nazione}
  - Lussemburgo: {kind: nazione}
  - Principato di Monaco: {kind: nazione}
  - Andorra: {kind: nazione}

disputed:
  - Brasile: {kind: nazione}
  - Suriname: {kind: nazione}
  - Paesi Bassi: {kind: nazione}
  - Regno Unito
  - Inghilterra: {kind: nazione}
  - Montecarlo: {kind: altro}
