format: 3
clue: È un paese che ha vinto l'Eurovision
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Paesi vincitori dell'Eurovision, Nazioni vincitrici dell'Eurovision Song Contest, Paesi che hanno vinto l'Eurofestival]
within: [nazione]

familiar:
  - Italia: {kind: nazione}
  - Svezia: {kind: nazione}
  - Irlanda: {kind: nazione}
  - Francia: {kind: nazione}
  - Regno Unito
  - Ucraina: {kind: nazione}
  - Svizzera: {kind: nazione}
  - Paesi Bassi: {kind: nazione}
  - Germania: {kind: nazione}
  - Austria: {kind: nazione}

entries:
  - Lussemburgo: {kind: nazione}
  - Israele: {kind: nazione}
  - Norvegia: {kind: nazione}
  - Danimarca: {kind: nazione}
  - Spagna: {kind: nazione}
  - Principato di Monaco: {kind: nazione}
  - Belgio: {kind: nazione}
  - Jugoslavia: {kind: nazione}
  - Estonia: {kind: nazione}
  - Lettonia: {kind: nazione}
  - Turchia: {kind: nazione}
  - Grecia: {kind: nazione}
  - Finlandia: {kind: nazione}
  - Serbia: {kind: nazione}
  - Russia: {kind: nazione}
  - Azerbaigian: {kind: nazione}
  - Portogallo: {kind: nazione}

disputed:
  - Inghilterra: {kind: nazione}
  - Croazia: {kind: nazione}
  - Bulgaria: {kind: nazione}
