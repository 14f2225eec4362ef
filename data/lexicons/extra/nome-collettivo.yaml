format: 2
clue: È un nome collettivo
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Sostantivi collettivi, Nomi che indicano un insieme]

familiar:
  - gregge
  - branco
  - stormo
  - sciame
  - mandria
  - folla
  - squadra
  - classe
  - flotta
  - esercito

entries:
  - arcipelago
  - bosco
  - foresta
  - pineta
  - frutteto
  - vigneto
  - uliveto
  - roseto
  - costellazione
  - orchestra
  - coro
  - banda
  - ciurma
  - equipaggio
  - famiglia
  - gente
  - popolo
  - pubblico
  - scolaresca
  - comitiva
  - gruppo
  - tribù
  - giuria
  - truppa
  - plotone
  - muta
  - banco
  - cucciolata
  - nidiata
  - bestiame
  - fogliame
  - mazzo
  - stoviglie
  - argenteria
  - mobilia
  - biblioteca
  - dozzina
