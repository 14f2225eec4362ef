format: 3
clue: È un animale selvatico
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali selvaggi, Fauna selvatica, Animali che vivono allo stato selvatico]
within: [animale]

familiar:
  - leone: {kind: animale}
  - tigre
  - lupo: {kind: animale}
  - volpe: {kind: animale}
  - orso: {kind: animale}
  - cinghiale: {kind: animale}
  - cervo: {kind: animale}
  - elefante
  - giraffa: {kind: animale}
  - zebra: {kind: animale}
  - scimmia
  - coccodrillo: {kind: animale}
  - aquila
  - serpente

entries:
  - leopardo
  - ghepardo
  - pantera
  - giaguaro
  - puma
  - lince
  - iena: {kind: animale}
  - sciacallo
  - coyote
  - dingo
  - rinoceronte
  - ippopotamo
  - gazzella
  - antilope
  - gnu
  - bufalo
  - bisonte
  - alce
  - capriolo
  - daino
  - camoscio
  - stambecco
  - muflone
  - marmotta
  - lepre: {kind: animale}
  - scoiattolo
  - ghiro
  - riccio: {kind: animale}
  - istrice
  - tasso
  - faina
  - donnola
  - martora
  - ermellino: {kind: animale}
  - puzzola
  - lontra
  - castoro
  - procione
  - talpa: {kind: animale}
  - pipistrello
  - gorilla: {kind: animale}
  - scimpanzé
  - orango
  - babbuino
  - lemure
  - panda: {kind: animale}
  - koala
  - canguro
  - bradipo
  - armadillo
  - formichiere
  - tapiro
  - facocero
  - suricato
  - foca
  - tricheco
  - pinguino: {kind: animale}
  - falco
  - gufo: {kind: animale}
  - civetta
  - avvoltoio
  - fagiano
  - struzzo
  - vipera: {kind: animale}
  - cobra
  - pitone
  - alligatore
  - iguana
  - squalo
  - balena
  - delfino: {kind: animale}
  - orca
  - gatto selvatico
  - nutria

wrong:
  - mucca
  - pecora: {kind: animale}
  - gallina: {kind: animale}
  - barboncino
