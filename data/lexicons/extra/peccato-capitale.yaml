format: 2
clue: È un peccato capitale
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [Vizi capitali, I sette peccati capitali, I sette vizi capitali]

familiar:
  - superbia
  - avarizia
  - lussuria
  - invidia
  - gola
  - ira
  - accidia

entries:
  - orgoglio
  - cupidigia
  - avidità
  - ingordigia
  - golosità
  - collera
  - rabbia
  - pigrizia

disputed:
  - vanità
  - ignavia
