format: 1
name: un fungo
group: piante
holds: mushrooms
from: [fungo]

words:
  - amanita
  - boleto
  - cardoncello
  - champignon
  - chiodini
  - chiodino
  - finferlo
  - funghetti
  - funghi
  - fungo
  - lattario
  - micelio
  - muffa
  - ovolo
  - pioppino
  - porcini
  - porcino
  - prataiolo
  - russula
  - shiitake
  - spugnola
  - tartufo
  - vescia

also:
  - famigliola
  - galletti
  - galletto
  - lichene
  - lievito
  - ovulo
