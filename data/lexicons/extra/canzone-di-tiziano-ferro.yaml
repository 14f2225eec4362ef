format: 3
clue: È una canzone di Tiziano Ferro
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani di Tiziano Ferro, Successi di Tiziano Ferro]
within: [canzone]

familiar:
  - Sere nere
  - Perdono
  - Non me lo so spiegare
  - Il regalo più grande
  - Rosso relativo

entries:
  - Imbranato
  - Ti scatterò una foto
  - Ed ero contentissimo
  - Stop! Dimentica
  - Alla mia età
  - Indietro
  - La differenza tra me e te
  - L'amore è una cosa semplice
  - Il conforto
  - Potremmo ritornare
  - Incanto
  - Lo stadio
  - E fuori è buio
  - E Raffaella è mia
  - Hai delle isole negli occhi
  - Perverso
  - Ti voglio bene
  - Il sole esiste per tutti
  - L'ultima notte al mondo
  - Accetto miracoli
  - Senza scappare mai più
