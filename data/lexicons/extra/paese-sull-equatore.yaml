format: 3
clue: È un paese attraversato dall'Equatore
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Paesi attraversati dall'Equatore, Stati attraversati dall'Equatore, Nazioni sull'Equatore]
within: [nazione]

familiar:
  - Ecuador: {kind: nazione}
  - Brasile: {kind: nazione}
  - Colombia: {kind: nazione}
  - Kenya: {kind: nazione}
  - Indonesia: {kind: nazione}
  - Somalia: {kind: nazione}
  - Uganda: {kind: nazione}

entries:
  - Gabon: {kind: nazione}
  - Repubblica del Congo
  - Congo: {kind: altro}
  - Repubblica Democratica del Congo: {kind: nazione}
  - São Tomé e Príncipe: {kind: nazione}
  - Maldive: {kind: nazione}
  - Kiribati: {kind: nazione}

disputed:
  - Guinea Equatoriale: {kind: nazione}
