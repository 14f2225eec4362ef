format: 3
clue: È una nazione senza sbocco sul mare
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Paesi senza sbocco sul mare, Stati senza sbocco al mare, Nazioni senza mare, Paesi non bagnati dal mare]
within: [nazione]

familiar:
  - Svizzera: {kind: nazione}
  - Austria
  - Ungheria
  - San Marino: {kind: nazione}
  - Città del Vaticano: {kind: nazione}
  - Bolivia
  - Mongolia
  - Nepal
  - Lussemburgo: {kind: nazione}
  - Repubblica Ceca: {kind: nazione}

entries:
  - Slovacchia: {kind: nazione}
  - Liechtenstein: {kind: nazione}
  - Andorra: {kind: nazione}
  - Serbia
  - Kosovo: {kind: nazione}
  - Macedonia del Nord: {kind: nazione}
  - Moldavia: {kind: nazione}
  - Bielorussia: {kind: nazione}
  - Armenia
  - Azerbaigian: {kind: nazione}
  - Kazakistan: {kind: nazione}
  - Uzbekistan: {kind: nazione}
  - Turkmenistan
  - Kirghizistan: {kind: nazione}
  - Tagikistan: {kind: nazione}
  - Afghanistan: {kind: nazione}
  - Bhutan: {kind: nazione}
  - Laos
  - Paraguay
  - Mali
  - Niger
  - Ciad: {kind: nazione}
  - Burkina Faso: {kind: nazione}
  - Repubblica Centrafricana: {kind: nazione}
  - Sud Sudan
  - Etiopia: {kind: nazione}
  - Uganda
  - Ruanda: {kind: nazione}
  - Burundi
  - Zambia
  - Zimbabwe
  - Malawi
  - Botswana
  - Lesotho
  - Eswatini: {kind: nazione}

disputed:
  - Cecoslovacchia
  - Tibet
