format: 3
clue: È un programma condotto da Paolo Bonolis
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Programmi condotti da Paolo Bonolis, Programmi di Bonolis, Programmi di Paolo Bonolis, Trasmissioni di Bonolis]
within: [programma-tv]

familiar:
  - Avanti un altro: {kind: titolo}
  - Ciao Darwin
  - Bim Bum Bam: {kind: titolo}
  - Affari tuoi: {kind: titolo}
  - "Chi ha incastrato Peter Pan?"
  - Festival di Sanremo

entries:
  - Tira e molla
  - Il senso della vita
  - Striscia la notizia
  - Domenica in
  - Beato tra le donne
  - Non è la Rai
  - I cervelloni
  - Luna Park: {kind: titolo}
  - Doppio slalom
  - Urka!
  - Bulli e pupe
  - Il gatto e la volpe: {kind: titolo}
  - Fattore C
  - Scherzi a parte
  - Music: {kind: titolo}
  - Italiani: {kind: altro}
  - Serie A: {kind: altro}
  - 3 2 1 contatto
  - Sabato notte live
  - Fantastica italiana
  - Miss Italia nel mondo
