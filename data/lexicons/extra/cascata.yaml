format: 3
clue: È una cascata
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Cascate famose, Cascate del mondo, Nomi di cascate]

familiar:
  - Cascate del Niagara
  - Cascata delle Marmore
  - Cascate Vittoria
  - Cascate dell'Iguazú

entries:
  - Niagara: {kind: altro}
  - Marmore
  - Vittoria
  - Iguazú: {kind: altro}
  - Salto Angel
  - Cascate del Serio
  - Serio: {kind: altro}
  - Cascata del Toce
  - Toce: {kind: altro}
  - Nardis
  - Acquafraggia: {kind: altro}
  - Varone: {kind: altro}
  - Cascate del Reno
  - Sciaffusa
  - Gullfoss
  - Skógafoss
  - Dettifoss
  - Seljalandsfoss
  - Yosemite
  - Plitvice: {kind: altro}
  - Krka: {kind: altro}
  - Krimml
  - Tugela: {kind: altro}
  - Kaieteur
  - Saturnia
  - Lillaz
  - Riva
  - Molina
  - Tivoli
  - Isola del Liri
  - Acquacheta: {kind: altro}
