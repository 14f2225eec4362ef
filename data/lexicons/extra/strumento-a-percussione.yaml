format: 3
clue: È uno strumento a percussione
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
tails: [size, free]
wordings: [Percussioni, Strumenti musicali a percussione, Strumenti che si percuotono]
within: [strumento-musicale]

familiar:
  - tamburo
  - batteria
  - tamburello
  - triangolo
  - xilofono
  - piatti
  - bongo
  - maracas
  - nacchere
  - gong
  - grancassa

entries:
  - castagnette
  - timpano
  - rullante
  - conga
  - djembe
  - cajón
  - tam-tam
  - tom
  - charleston: {kind: strumento}
  - marimba
  - vibrafono
  - metallofono
  - glockenspiel
  - campana
  - campane tubolari
  - campanaccio
  - campanello
  - sonaglio
  - legnetti
  - claves
  - cembalo
  - tammorra
  - tamburino
  - timbales
  - tabla
  - darbuka
  - taiko
  - hang
  - steel drum
  - guiro  # ok: spelling
  - cabasa
  - shaker
  - sistro
  - crotali
  - wood block
  - campana tibetana
  - raganella
  - cassa

disputed:
  - pianoforte
  - celesta
  - kalimba
  - bastone della pioggia
  - putipù
  - bacchette
