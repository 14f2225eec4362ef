format: 3
clue: È un'esclamazione
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Interiezioni, Parole esclamative]

familiar:
  - ahi
  - oh
  - wow
  - evviva
  - accidenti
  - uffa
  - aiuto
  - mamma mia
  - ehi

entries:
  - ah
  - eh
  - uh
  - ahia
  - ahimè
  - ohimè
  - boh
  - mah: {kind: altro}
  - beh
  - bah
  - puah
  - ops
  - urrà
  - olè
  - caspita
  - cavolo: {kind: parolina}
  - perbacco
  - diamine
  - mannaggia
  - capperi
  - accipicchia
  - acciderba
  - urca
  - magari
  - bravo
  - basta
  - dai
  - forza
  - peccato
  - oddio
  - santo cielo
  - alleluia
  - eureka
  - toh
