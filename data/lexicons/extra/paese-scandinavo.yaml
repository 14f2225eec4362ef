format: 3
clue: È un paese scandinavo
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Stati della Scandinavia, Nazioni scandinave, Paesi della penisola scandinava]

familiar:
  - Svezia
  - Norvegia
  - Danimarca
  - Finlandia

disputed:
  - Islanda
  - Isole Faroe: {kind: nazione}
  - Groenlandia
