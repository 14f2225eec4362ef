format: 3
clue: È un arbusto
coverage: partial
theme: piante
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Cespugli, Tipi di arbusti, Arbusti e cespugli]
within: [pianta]

familiar:
  - rosa
  - rosmarino
  - oleandro
  - biancospino
  - ginestra
  - rovo
  - alloro
  - mirto: {kind: pianta}
  - ortensia
  - ginepro

entries:
  - bosso
  - lavanda
  - salvia
  - erica
  - azalea
  - rododendro
  - camelia
  - gardenia
  - ibisco
  - lillà: {kind: pianta}
  - forsizia
  - ligustro
  - pitosforo
  - viburno
  - agrifoglio
  - pungitopo
  - lentisco
  - corbezzolo
  - cisto
  - sambuco
  - nocciolo
  - prugnolo
  - corniolo
  - mirtillo
  - lampone
  - ribes
  - cappero
  - fotinia
  - lauroceraso
  - gelsomino
  - calicanto
  - lantana
  - rosa canina
  - timo
  - elicriso
  - santolina
  - buddleja
  - spirea
  - weigela
  - abelia
  - filadelfo
  - cotoneaster
  - piracanta
  - crespino
  - maonia
  - nandina
  - aucuba
  - evonimo
  - eleagno
  - alaterno
  - uva spina
  - mora
  - peonia
  - fucsia
