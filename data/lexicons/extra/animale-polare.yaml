format: 3
clue: È un animale polare
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali dei poli, Animali che vivono tra i ghiacci]
within: [animale]

familiar:
  - orso polare
  - pinguino: {kind: animale}
  - foca
  - tricheco
  - renna: {kind: animale}
  - volpe artica
  - orca
  - balena

entries:
  - orso: {kind: animale}
  - caribù
  - volpe: {kind: animale}
  - narvalo
  - beluga
  - bue muschiato  # ok: spelling
  - lepre artica
  - lupo artico
  - lupo: {kind: animale}
  - ermellino: {kind: animale}
  - lemming
  - ghiottone
  - alce
  - husky: {kind: animale}
  - gufo delle nevi
  - pernice bianca
  - pulcinella di mare
  - sterna artica
  - albatro
  - procellaria
  - stercorario
  - uria
  - edredone
  - girfalco
  - elefante marino
  - leone marino
  - otaria
  - foca leopardo
  - megattera
  - balenottera
  - capodoglio
  - krill
  - merluzzo
  - squalo della Groenlandia
  - pinguino imperatore
  - balena della Groenlandia
  - balenottera azzurra
  - foca di Weddell
  - foca della Groenlandia
  - pinguino reale
  - pinguino di Adelia
  - gazza marina
  - fulmaro
  - oca delle nevi
  - zigolo delle nevi
  - strolaga
  - gabbiano
  - cormorano
  - chione
  - samoiedo
  - malamute
  - salmerino
  - halibut
  - aringa

disputed:
  - leopardo delle nevi
  - yak
  - mammut
  - salmone

wrong:
  - cammello: {kind: animale}
  - leone: {kind: animale}
  - giraffa: {kind: animale}
