format: 3
clue: È una corrente letteraria
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Movimenti letterari, Correnti della letteratura]

familiar:
  - Romanticismo
  - Verismo
  - Decadentismo
  - Futurismo
  - Illuminismo
  - Ermetismo
  - Dolce stil novo

entries:
  - Umanesimo
  - Rinascimento: {kind: altro}
  - Barocco
  - Manierismo
  - Arcadia
  - Classicismo
  - Neoclassicismo
  - Preromanticismo
  - Realismo
  - Naturalismo
  - Simbolismo
  - Estetismo
  - Scapigliatura
  - Crepuscolarismo
  - Neorealismo
  - Surrealismo
  - Dadaismo
  - Espressionismo
  - Esistenzialismo
  - Modernismo
  - Postmodernismo
  - Neoavanguardia
  - Realismo magico
  - Beat Generation
  - Scuola siciliana
  - Petrarchismo
  - Sturm und Drang
