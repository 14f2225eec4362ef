format: 2
clue: È un genere letterario
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Generi di libri, Tipi di libri, Generi narrativi, Generi della letteratura]

familiar:
  - giallo
  - fantasy
  - horror
  - romanzo
  - avventura
  - fantascienza
  - poesia
  - fiaba
  - favola
  - rosa

entries:
  - thriller
  - noir
  - poliziesco
  - storico
  - biografia
  - autobiografia
  - saggio
  - racconto
  - novella
  - commedia
  - tragedia
  - dramma
  - epica
  - lirica
  - poema
  - satira
  - umoristico
  - diario
  - epistolare
  - mito
  - leggenda
  - distopico
  - gotico
  - romanzo di formazione
  - western
  - spionaggio
  - fumetto
  - graphic novel
  - manga
  - narrativa
  - psicologico
  - sentimentale
  - young adult
  - manuale
  - memoriale
