format: 3
clue: È un animale che vive sottoterra
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali sotterranei, Vive sottoterra]
within: [animale]

familiar:
  - talpa: {kind: animale}
  - lombrico
  - formica: {kind: animale}
  - verme: {kind: animale}
  - marmotta
  - coniglio: {kind: animale}
  - tasso

entries:
  - grillotalpa
  - termite
  - larva
  - millepiedi
  - scolopendra
  - topo
  - ratto
  - arvicola
  - criceto
  - gerbillo
  - toporagno
  - istrice
  - volpe: {kind: animale}
  - fennec
  - suricato
  - cane della prateria
  - vombato
  - armadillo
  - oritteropo
  - talpa senza pelo
  - proteo
  - scorpione: {kind: animale}
  - talpa dorata
  - spalace
  - citello
  - tamia
  - lemming
  - degu
  - viscaccia
  - gerboa
  - bilby
  - echidna
  - pangolino
  - ornitorinco
  - mangusta
  - cecilia
  - orbettino
  - tarantola
