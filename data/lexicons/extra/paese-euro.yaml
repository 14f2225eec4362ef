format: 3
clue: È un paese che usa l'euro
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Paesi dell'eurozona, Stati con l'euro, Paesi della zona euro]

familiar:
  - Italia: {kind: nazione}
  - Francia: {kind: nazione}
  - Germania: {kind: nazione}
  - Spagna: {kind: nazione}
  - Portogallo: {kind: nazione}
  - Grecia
  - Austria
  - Belgio
  - Paesi Bassi: {kind: nazione}

entries:
  - Olanda
  - Bulgaria
  - Cipro
  - Croazia
  - Estonia
  - Finlandia
  - Irlanda: {kind: nazione}
  - Lettonia
  - Lituania
  - Lussemburgo: {kind: nazione}
  - Malta
  - Slovacchia
  - Slovenia
  - San Marino: {kind: nazione}
  - Città del Vaticano
  - Monaco: {kind: nazione}
  - Andorra: {kind: nazione}
  - Montenegro
  - Kosovo

wrong:
  - Svizzera
  - Svezia
  - Danimarca
  - Polonia
