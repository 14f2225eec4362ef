format: 3
clue: È una monarchia europea
coverage: common
theme: geografia
difficulty: hard
source: model-written
wordings: [Monarchie europee, Monarchie d'Europa, Stati europei con la monarchia, Paesi europei con un re o un principe]
within: [nazione]

familiar:
  - Regno Unito
  - Spagna: {kind: nazione}
  - Principato di Monaco
  - Belgio: {kind: nazione}
  - Paesi Bassi
  - Svezia
  - Norvegia
  - Danimarca

entries:
  - Gran Bretagna: {kind: altro}
  - Inghilterra: {kind: altro}
  - Monaco: {kind: altro}
  - Montecarlo: {kind: altro}
  - Olanda: {kind: altro}
  - Lussemburgo: {kind: nazione}
  - Liechtenstein: {kind: nazione}
  - Andorra: {kind: nazione}
  - Città del Vaticano: {kind: nazione}

disputed:
  - Scozia
  - Galles

wrong:
  - Italia: {kind: nazione}
  - Francia: {kind: nazione}
  - Germania: {kind: nazione}
  - Portogallo: {kind: nazione}
  - Grecia: {kind: nazione}
  - Austria
  - Svizzera: {kind: nazione}
  - Finlandia
  - Irlanda: {kind: nazione}
  - Polonia
  - Russia: {kind: nazione}
  - San Marino: {kind: nazione}
