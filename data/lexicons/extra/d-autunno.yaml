format: 2
clue: Fa pensare all'autunno
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose dell'autunno, Cose autunnali, Ha a che fare con l'autunno, Parole dell'autunno]

familiar:
  - foglie
  - castagna
  - fungo
  - pioggia
  - zucca
  - uva
  - vendemmia
  - nebbia
  - ombrello
  - scuola
  - Halloween
  - vento

entries:
  - foliage
  - caldarroste
  - riccio
  - ghianda
  - pigna
  - noce
  - nocciola
  - cachi
  - melagrana
  - mela
  - pera
  - mela cotogna
  - tartufo
  - olive
  - olio
  - mosto
  - vino novello
  - polenta
  - zuppa
  - castagnaccio
  - tè
  - cioccolata calda
  - bosco
  - scoiattolo
  - letargo
  - migrazione
  - caccia
  - semina
  - rastrello
  - crisantemo
  - ciclamino
  - nuvole
  - pozzanghera
  - fango
  - brina
  - freddo
  - stivali
  - impermeabile
  - maglione
  - sciarpa
  - coperta
  - camino
  - raffreddore
  - ora solare
  - San Martino
  - Ognissanti
  - settembre
  - ottobre
  - novembre
  - arancione
  - marrone
  - giallo
