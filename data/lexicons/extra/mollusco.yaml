format: 3
clue: È un mollusco
coverage: common
theme: animali
difficulty: hard
source: model-written
wordings: [Tipi di molluschi, Specie di molluschi]
within: [cosa]

familiar:
  - cozza
  - vongola: {kind: animale}
  - ostrica
  - polpo
  - calamaro
  - seppia: {kind: animale}
  - lumaca
  - chiocciola: {kind: animale}
  - totano: {kind: animale}

entries:
  - muscolo: {kind: animale}
  - capasanta
  - tellina
  - arsella
  - cannolicchio: {kind: animale}
  - fasolaro
  - moscardino
  - patella: {kind: animale}
  - murice
  - dattero di mare
  - tartufo di mare
  - lumaca di mare
  - canestrello: {kind: animale}
  - pettine
  - nautilo
  - argonauta
  - abalone
  - tridacna
  - pinna nobilis
  - nacchera: {kind: animale}
  - limaccia
  - nudibranco
  - lepre di mare
  - ciprea
  - strombo
  - cono
  - chitone: {kind: animale}
  - lupino
  - cuore di mare
  - seppiola
  - calamaretto
  - calamaro gigante
  - ammonite
  - buccino
  - mitilo
  - piovra
  - lumacone
  - vongola verace
  - cozza pelosa
  - ostrica perlifera
  - noce di mare
  - mussolo
  - orecchia di mare
  - teredine
  - dentalio
  - tritone
  - littorina
  - limnea
  - anodonta
  - ampullaria
  - vacchetta di mare
  - calamaro vampiro
  - belemnite

disputed:
  - conchiglia
  - bivalve
  - cefalopode
  - gasteropode

wrong:
  - gambero
  - granchio
  - medusa
  - riccio di mare
