format: 3
clue: È un'epoca storica
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Periodi storici, Età della storia, Periodi della storia, Epoche]

familiar:
  - Preistoria
  - Medioevo
  - Rinascimento: {kind: altro}
  - Età antica
  - Età moderna
  - Età contemporanea
  - Risorgimento
  - Età della pietra

entries:
  - Paleolitico
  - Mesolitico
  - Neolitico
  - Età del rame
  - Età del bronzo
  - Età del ferro
  - Età dei metalli
  - Età classica
  - Ellenismo
  - Età romana
  - Alto Medioevo
  - Basso Medioevo
  - Umanesimo
  - Barocco
  - Illuminismo
  - Romanticismo
  - Restaurazione
  - Età napoleonica
  - Età vittoriana
  - Belle Époque
  - Rivoluzione industriale
  - Ventennio
  - Dopoguerra
  - Guerra fredda
  - Anni di piombo
  - Feudalesimo
  - Età comunale
  - Controriforma
  - Ottocento
  - Novecento: {kind: altro}
  - Impero romano
  - fascismo
