format: 3
clue: È un programma di Maria De Filippi
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Programmi di Maria De Filippi, Trasmissioni di Maria De Filippi, Programmi della De Filippi]
within: [programma-tv]

familiar:
  - Amici: {kind: titolo}
  - Uomini e donne
  - C'è posta per te
  - Tú sí que vales  # ok: spelling
  - Temptation Island
  - Italia's Got Talent

entries:
  - Saranno famosi
  - Amici Celebrities
  - Amici Speciali
  - Missione impossibile
  - Vero amore
  - Il ballo delle debuttanti
  - Ultima fermata
  - This Is Me

disputed:
  - Festival di Sanremo
  - Pequeños gigantes
