format: 3
clue: È una nazione dell'Europa
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Stati europei, Nazioni europee, Paesi europei, Paesi d'Europa, Stati dell'Europa]

familiar:
  - Italia: {kind: nazione}
  - Francia: {kind: nazione}
  - Spagna: {kind: nazione}
  - Germania: {kind: nazione}
  - Portogallo: {kind: nazione}
  - Grecia
  - Svizzera
  - Austria
  - Regno Unito
  - Belgio
  - Paesi Bassi: {kind: nazione}
  - Svezia
  - Norvegia
  - Polonia

entries:
  - Gran Bretagna
  - Olanda
  - Albania
  - Andorra: {kind: nazione}
  - Bielorussia
  - Bosnia ed Erzegovina
  - Bulgaria
  - Cipro
  - Croazia
  - Danimarca
  - Estonia
  - Finlandia
  - Irlanda: {kind: nazione}
  - Islanda
  - Kosovo
  - Lettonia
  - Liechtenstein: {kind: nazione}
  - Lituania
  - Lussemburgo: {kind: nazione}
  - Macedonia del Nord
  - Malta
  - Moldavia
  - Monaco: {kind: nazione}
  - Montenegro
  - Repubblica Ceca: {kind: nazione}
  - Romania
  - Russia
  - San Marino: {kind: nazione}
  - Serbia
  - Slovacchia
  - Slovenia
  - Ucraina
  - Ungheria
  - Città del Vaticano
  - Inghilterra
  - Scozia
  - Galles
  - Irlanda del Nord: {kind: nazione}

disputed:
  - Turchia
  - Georgia
  - Armenia
  - Azerbaigian
  - Kazakistan
  - Jugoslavia
  - Cecoslovacchia
  - Gibilterra
  - Isole Faroe: {kind: nazione}
  - Groenlandia
