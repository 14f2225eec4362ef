format: 3
clue: È un paese dell'Unione Europea
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Stati dell'Unione Europea, Stati membri dell'UE, Paesi UE, Nazioni della Comunità Europea]
within: [nazione]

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
  - Danimarca
  - Estonia
  - Finlandia
  - Irlanda: {kind: nazione}
  - Lettonia
  - Lituania
  - Lussemburgo: {kind: nazione}
  - Malta
  - Polonia
  - Repubblica Ceca: {kind: nazione}
  - Romania
  - Slovacchia
  - Slovenia
  - Svezia
  - Ungheria

wrong:
  - Svizzera
  - Norvegia
  - Regno Unito
