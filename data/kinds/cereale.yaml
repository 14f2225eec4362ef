format: 1
name: un cereale
group: cibi
holds: cereals
from: [cereale]

words:
  - avena
  - biada
  - cereale
  - cereali
  - crusca
  - farro
  - frumento
  - granaglie
  - grano
  - kamut
  - mais
  - malto
  - miglio
  - orzo
  - quinoa
  - riso
  - segale
  - sorgo

also:
  - amaranto
  - cuscus
  - fiocchi
  - manitoba
  - messe
  - muesli
  - pannocchia
  - saraceno
  - semola
  - semolino
  - sesamo
  - soia
  - spiga
  - venere
