format: 3
clue: È un tipo di scuola
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Scuole, Ordini e indirizzi di scuola, Istituti scolastici]

familiar:
  - asilo
  - elementari
  - medie
  - superiori
  - liceo
  - università
  - liceo classico
  - liceo scientifico
  - asilo nido

entries:
  - scuola materna
  - scuola dell'infanzia
  - scuola primaria
  - classico
  - scientifico
  - liceo linguistico
  - linguistico
  - liceo artistico
  - artistico
  - liceo musicale
  - liceo sportivo
  - scienze umane
  - magistrali
  - ginnasio
  - istituto tecnico
  - istituto professionale
  - alberghiero
  - ragioneria
  - geometri
  - agrario
  - nautico
  - industriale
  - ITIS
  - turistico
  - conservatorio
  - accademia
  - politecnico
  - collegio
  - convitto
  - seminario
  - college
  - serale
  - privata
  - pubblica
  - paritaria
  - militare
  - Montessori: {kind: altro}
  - scuola guida
  - scuola di danza
  - scuola di musica
  - scuola di lingue
  - scuola di cucina
  - nido
  - primaria
  - pedagogico
  - tecnico
  - professionale
  - commerciale
  - aeronautico
  - informatico
  - ITS
  - ateneo
  - statale
  - comunale
  - internazionale
  - online
