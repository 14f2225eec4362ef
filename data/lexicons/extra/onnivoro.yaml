format: 3
clue: È un animale onnivoro
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Onnivori, Animali che mangiano di tutto]
within: [animale]

familiar:
  - maiale: {kind: animale}
  - orso: {kind: animale}
  - uomo: {kind: animale}
  - cinghiale: {kind: animale}
  - topo
  - gallina: {kind: animale}
  - scimmia
  - volpe: {kind: animale}

entries:
  - ratto
  - scimpanzé
  - babbuino
  - macaco
  - orango
  - tasso
  - riccio: {kind: animale}
  - procione
  - opossum
  - moffetta
  - coati
  - armadillo
  - scoiattolo
  - criceto
  - ghiro
  - cane
  - corvo
  - cornacchia
  - gazza
  - gabbiano
  - merlo
  - passero
  - anatra: {kind: animale}
  - tacchino: {kind: animale}
  - struzzo
  - emù
  - tartaruga: {kind: animale}
  - carpa
  - pesce rosso
  - granchio
  - formica: {kind: animale}
  - scarafaggio
  - vespa: {kind: animale}
  - grillo
  - facocero
  - orso bruno
  - grizzly
  - bonobo
  - mandrillo
  - bertuccia
  - cercopiteco
  - cebo
  - gibbone
  - lemure
  - sciacallo
  - coyote
  - fennec
  - crisocione
  - faina
  - martora
  - zibetto
  - gallo
  - pollo
  - faraona
  - fagiano
  - quaglia
  - pavone
  - pettirosso
  - storno
  - tordo
  - cinciallegra

wrong:
  - mucca
  - leone: {kind: animale}
  - pecora: {kind: animale}
