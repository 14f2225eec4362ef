format: 3
clue: È appuntito
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [È aguzzo, È acuminato, Ha la punta, È a punta]
within: [cosa]

familiar:
  - ago
  - spillo
  - chiodo
  - matita
  - coltello
  - freccia
  - spada
  - spina
  - forbici
  - lancia
  - stuzzicadenti

entries:
  - puntina
  - vite
  - cacciavite
  - punteruolo
  - trapano
  - compasso
  - penna
  - pennino
  - forchetta
  - forcone
  - spiedo
  - spiedino
  - cavatappi
  - siringa
  - bisturi
  - amo
  - arpione
  - fiocina
  - tridente
  - pugnale
  - fioretto
  - baionetta
  - giavellotto
  - freccetta
  - piccone
  - piccozza
  - picchetto
  - ferro da maglia
  - fuso
  - tacco a spillo
  - corno
  - zanna
  - canino
  - artiglio
  - becco
  - aculeo
  - pungiglione
  - stalattite
  - stalagmite
  - ghiacciolo
  - scheggia
  - guglia
  - campanile
  - obelisco
  - piramide
  - cono
  - vetta
  - ombrello
  - cactus: {kind: altro}
  - filo spinato
  - spillone
  - spilla
  - spilla da balia
  - spuntone
  - sperone
  - scalpello
  - bulino
  - lesina
  - succhiello
  - trivella
  - taglierino
  - temperino
  - stiletto
  - sciabola
  - katana
  - daga
  - alabarda
  - picca
  - dardo
  - paletto
  - piolo
  - rampone
  - uncino
  - gancio
  - rompighiaccio
  - pungolo
  - pastello
  - lapis
  - dente
  - unghia
  - rostro
  - lisca
  - riccio
  - ago di pino
  - parafulmine
  - cappello da strega
  - stella

wrong:
  - palla
  - cuscino
