format: 3
clue: È un paese dove si parla spagnolo
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Paesi di lingua spagnola, Stati ispanofoni, Nazioni in cui si parla spagnolo]

familiar:
  - Spagna: {kind: nazione}
  - Messico
  - Argentina: {kind: nazione}
  - Colombia
  - Cile
  - Perù
  - Cuba
  - Venezuela

entries:
  - Uruguay
  - Paraguay
  - Bolivia
  - Ecuador
  - Panama
  - Costa Rica
  - Nicaragua
  - Honduras
  - El Salvador
  - Guatemala
  - Repubblica Dominicana
  - Santo Domingo
  - Porto Rico: {kind: nazione}
  - Guinea Equatoriale

disputed:
  - Stati Uniti
  - Andorra: {kind: nazione}
  - Belize
  - Filippine: {kind: nazione}
  - Sahara Occidentale
  - Gibilterra

wrong:
  - Brasile
  - Portogallo: {kind: nazione}
