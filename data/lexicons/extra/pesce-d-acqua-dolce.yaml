format: 3
clue: È un pesce d'acqua dolce
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Pesci di fiume, Pesci di lago, Pesci di fiume e di lago]
within: [animale]

familiar:
  - trota
  - carpa
  - luccio
  - pesce gatto
  - pesce rosso
  - anguilla
  - persico
  - salmone: {kind: pesce}
  - tinca
  - siluro: {kind: pesce}
  - storione
  - piranha

entries:
  - capitone
  - pesce persico
  - cavedano
  - barbo
  - alborella
  - scardola
  - carassio
  - coregone
  - salmerino
  - temolo
  - agone
  - carpione: {kind: pesce}
  - lucioperca
  - persico trota
  - persico sole
  - triotto
  - vairone
  - savetta
  - lasca
  - pigo
  - gobione
  - cobite
  - scazzone
  - spinarello
  - sanguinerola
  - bottatrice
  - lampreda
  - abramide
  - aspio
  - amur
  - gardon
  - cheppia
  - gambusia
  - ghiozzo
  - latterino
  - pangasio
  - tilapia
  - koi
  - arapaima
  - arowana
  - guppy
  - neon: {kind: pesce}
  - scalare
  - discus
  - betta
  - molly
  - platy
  - ciclide
  - anguilla elettrica
  - trota iridea
  - trota fario
  - bondella
  - trota marmorata
  - trota salmonata
  - salmerino alpino
  - carpa a specchi
  - carpa erbivora
  - rovella
  - rodeo
  - pseudorasbora
  - acerina
  - blicca
  - ido
  - pacu
  - oscar
  - gourami
  - tetra
  - cardinale

disputed:
  - cefalo
  - pesce pulitore
  - pesce palla

wrong:
  - tonno
  - orata
  - sardina
  - merluzzo
