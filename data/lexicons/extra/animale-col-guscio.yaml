format: 3
clue: È un animale con il guscio
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Ha il guscio, Animali con il guscio o la corazza]
within: [animale]

familiar:
  - tartaruga: {kind: animale}
  - lumaca
  - cozza
  - vongola: {kind: animale}
  - granchio
  - ostrica
  - paguro
  - armadillo

entries:
  - testuggine
  - chiocciola: {kind: animale}
  - aragosta: {kind: animale}
  - astice
  - gambero
  - scampo: {kind: animale}
  - canocchia
  - granseola
  - capasanta
  - tellina
  - cannolicchio: {kind: animale}
  - fasolaro
  - patella: {kind: animale}
  - murice
  - nautilo
  - riccio di mare
  - limulo
  - pangolino
  - scarabeo
  - tridacna
  - porcellino di terra
  - mitilo
  - arsella
  - canestrello
  - tartufo di mare
  - dattero di mare
  - abalone
  - ciprea
  - strombo
  - buccino
  - cono
  - chitone
  - ammonite
  - gamberetto
  - tartaruga marina
  - coccinella
