format: 3
clue: È un nutriente
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Principi nutritivi, Sostanze nutritive, Valori nutrizionali]

familiar:
  - proteine
  - carboidrati
  - grassi
  - vitamine
  - zuccheri
  - fibre
  - sali minerali
  - acqua

entries:
  - lipidi
  - calcio
  - ferro
  - potassio
  - magnesio
  - sodio
  - fosforo
  - zinco
  - iodio: {kind: sostanza}
  - selenio
  - amido
  - glucosio
  - amminoacidi
  - omega 3
  - grassi saturi
  - colesterolo
  - vitamina A
  - vitamina B
  - vitamina C
  - vitamina D
  - vitamina E
  - vitamina K
  - acido folico
  - antiossidanti
  - sale

disputed:
  - calorie
  - energia
