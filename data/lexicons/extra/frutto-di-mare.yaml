format: 3
clue: È un frutto di mare
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Tipi di frutti di mare, Nomi di frutti di mare]
within: [animale]

familiar:
  - cozza
  - vongola: {kind: animale}
  - ostrica
  - gambero
  - gamberetto: {kind: animale}
  - calamaro
  - polpo
  - scampo: {kind: animale}
  - capasanta
  - riccio di mare

entries:
  - muscolo: {kind: animale}
  - tellina
  - arsella
  - cannolicchio: {kind: animale}
  - fasolaro
  - tartufo di mare
  - dattero di mare
  - lupino
  - canestrello: {kind: animale}
  - patella: {kind: animale}
  - lumaca di mare
  - murice
  - cuore di mare
  - abalone
  - seppia: {kind: animale}
  - totano: {kind: animale}
  - moscardino
  - aragosta: {kind: animale}
  - astice
  - granchio
  - granseola
  - mazzancolla
  - gamberone
  - canocchia
  - pannocchia: {kind: animale}
  - noce di mare
  - limone di mare
  - cozza pelosa
  - vongola verace
  - moeca
  - mitilo
  - magnosa
  - granciporro
  - granchio blu
  - granchio reale
  - gambero rosso
  - calamaretto
  - seppiola
  - polipetto
  - garusolo
  - buccino
  - percebe
  - mussolo
  - pettine
  - schia

disputed:
  - cetriolo di mare
  - conchiglia
  - surimi
  - mollusco
  - crostaceo

wrong:
  - tonno
  - orata
