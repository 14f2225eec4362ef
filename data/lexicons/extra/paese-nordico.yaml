format: 3
clue: È un paese nordico
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Paesi nordici, Nazioni nordiche, Stati nordici]
within: [nazione]

familiar:
  - Svezia: {kind: nazione}
  - Norvegia: {kind: nazione}
  - Danimarca: {kind: nazione}
  - Finlandia: {kind: nazione}
  - Islanda: {kind: nazione}

disputed:
  - Groenlandia: {kind: nazione}
  - Isole Faroe: {kind: nazione}
  - Estonia: {kind: nazione}
  - Lettonia: {kind: nazione}
  - Lituania: {kind: nazione}
