format: 3
clue: È una scienza
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Discipline scientifiche, Rami della scienza, Materie scientifiche]

familiar:
  - fisica
  - chimica
  - biologia
  - matematica: {kind: materia}
  - astronomia
  - geologia
  - medicina
  - zoologia
  - botanica

entries:
  - anatomia
  - fisiologia
  - genetica
  - ecologia
  - etologia
  - entomologia
  - ornitologia
  - microbiologia
  - biochimica
  - virologia
  - farmacologia
  - neurologia
  - paleontologia
  - archeologia
  - antropologia
  - psicologia
  - sociologia
  - economia
  - linguistica
  - meteorologia
  - climatologia
  - oceanografia
  - vulcanologia
  - sismologia
  - mineralogia
  - geografia
  - astrofisica
  - cosmologia
  - ottica
  - acustica
  - meccanica
  - termodinamica
  - informatica
  - robotica
  - statistica
  - geometria
  - ingegneria
  - agronomia
  - veterinaria
  - criminologia

wrong:
  - astrologia
