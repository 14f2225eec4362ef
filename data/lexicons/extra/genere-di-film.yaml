format: 3
clue: È un genere di film
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Generi cinematografici, Tipi di film, Generi del cinema, Categorie di film]

familiar:
  - horror
  - commedia
  - comico
  - azione
  - avventura
  - fantascienza
  - fantasy
  - romantico
  - giallo
  - thriller
  - western
  - drammatico
  - animazione
  - documentario
  - musical

entries:
  - orrore
  - paura
  - sci-fi
  - fantascientifico
  - amore
  - sentimentale
  - rosa
  - dramma
  - cartone animato
  - musicale
  - guerra
  - bellico
  - storico
  - biografico
  - biopic
  - poliziesco
  - noir
  - spionaggio
  - catastrofico
  - fantastico
  - commedia romantica
  - commedia all'italiana
  - commedia nera
  - cinepanettone
  - spaghetti western
  - poliziottesco
  - splatter
  - slasher
  - gangster
  - crime
  - mistero
  - epico
  - peplum
  - mitologico
  - religioso
  - sportivo
  - supereroi
  - arti marziali
  - parodia
  - demenziale: {kind: altro}
  - grottesco
  - satirico
  - melodramma
  - neorealismo
  - muto
  - d'autore: {kind: altro}
  - sperimentale
  - road movie
  - cappa e spada
  - distopico
  - post-apocalittico
  - psicologico
  - per famiglie
  - per bambini
  - per ragazzi
  - natalizio
  - anime
  - in costume
  - pulp
  - cyberpunk
  - docufilm
  - giudiziario
  - legal thriller

disputed:
  - cortometraggio
  - lungometraggio
  - tragedia
  - erotico
  - cult
  - indipendente
  - kolossal
  - trash
  - zombie: {kind: altro}
  - politico
  - bianco e nero
  - suspense
