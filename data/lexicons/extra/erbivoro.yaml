format: 3
clue: È un animale erbivoro
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Erbivori, Animali che mangiano erba, Animali che mangiano solo piante]
within: [animale]

familiar:
  - mucca
  - cavallo: {kind: animale}
  - pecora: {kind: animale}
  - capra
  - coniglio: {kind: animale}
  - giraffa: {kind: animale}
  - zebra: {kind: animale}
  - elefante
  - asino: {kind: animale}
  - cervo: {kind: animale}
  - gazzella

entries:
  - toro: {kind: animale}
  - bue
  - vitello
  - agnello
  - mulo
  - pony
  - bufalo
  - bisonte
  - yak
  - zebù
  - gnu
  - antilope
  - impala
  - okapi
  - capriolo
  - daino
  - alce
  - renna: {kind: animale}
  - camoscio
  - stambecco
  - muflone
  - cammello: {kind: animale}
  - dromedario
  - lama: {kind: animale}
  - alpaca
  - vigogna
  - rinoceronte
  - ippopotamo
  - tapiro
  - panda: {kind: animale}
  - koala
  - canguro
  - vombato
  - bradipo
  - gorilla: {kind: animale}
  - lepre: {kind: animale}
  - marmotta
  - castoro
  - capibara
  - nutria
  - cincillà
  - porcellino d'India
  - istrice
  - lamantino
  - dugongo
  - tartaruga: {kind: animale}
  - iguana
  - oca: {kind: animale}
  - lumaca
  - chiocciola: {kind: animale}
  - bruco
  - cavalletta
  - triceratopo
  - brontosauro
  - diplodoco
  - stegosauro
  - capretto
  - caprone
  - montone
  - ariete
  - puledro
  - manzo
  - bardotto
  - onagro
  - cerbiatto
  - caribù
  - wapiti
  - kudu
  - orice
  - eland
  - dik-dik
  - springbok
  - nyala
  - alcelafo
  - gerenuk
  - bongo
  - addax
  - saiga
  - markhor
  - takin
  - bue muschiato  # ok: spelling
  - gaur
  - uro
  - guanaco
  - wallaby
  - quokka
  - irace
  - arvicola
  - lemming
  - degu
  - marà
  - pika
  - gelada
  - colobo
  - mammut
  - testuggine
  - locusta
  - baco da seta
  - insetto stecco
  - salpa
  - brachiosauro

disputed:
  - scoiattolo
  - criceto

wrong:
  - leone: {kind: animale}
  - lupo: {kind: animale}
  - tigre
  - squalo
