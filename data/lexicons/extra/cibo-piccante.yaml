format: 3
clue: È piccante
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Cibi piccanti, Alimenti piccanti, Ha un sapore piccante]
within: [cibo]

familiar:
  - peperoncino
  - pepe
  - "'nduja"
  - salame piccante
  - wasabi
  - tabasco
  - paprika
  - curry
  - zenzero
  - senape

entries:
  - chili: {kind: cibo}
  - jalapeño
  - habanero
  - Carolina Reaper
  - pepe di Caienna
  - rafano
  - harissa
  - sriracha
  - kimchi
  - arrabbiata
  - diavola
  - olio piccante
  - salsa piccante
  - mostarda
  - spianata
  - soppressata
  - ventricina
  - chorizo
  - salsiccia piccante
  - gorgonzola piccante
  - provolone piccante
  - ravanello
  - gulasch
  - tacos
  - kebab: {kind: cibo}
  - bomba calabrese
  - sardella
  - aglio
  - cipolla
  - rucola
  - chipotle
  - naga
  - diavolicchio
  - pepe nero
  - pepe di Sichuan
  - sambal
  - gochujang
  - piri piri
  - salsa chili
  - vindaloo
  - pollo al curry
  - zighinì
  - berberè
  - tteokbokki
  - crescione
