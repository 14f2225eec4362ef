format: 3
clue: È un animale con la corazza
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Animali con la corazza, Animali corazzati]
within: [animale]

familiar:
  - tartaruga: {kind: animale}
  - armadillo
  - granchio
  - aragosta: {kind: animale}
  - pangolino
  - scarabeo

entries:
  - testuggine
  - tartaruga marina
  - astice
  - gambero
  - gamberetto
  - scampo: {kind: animale}
  - canocchia
  - granseola
  - limulo
  - porcellino di terra
  - coccodrillo
  - alligatore
  - caimano
  - scorpione
  - cervo volante
  - coleottero
  - anchilosauro
  - gliptodonte
  - trilobite
  - pesce scatola

disputed:
  - rinoceronte
  - lumaca
  - paguro
  - coccinella
  - riccio
  - stegosauro
