format: 3
clue: È un tipo di squalo
coverage: common
theme: animali
difficulty: hard
source: model-written
wordings: [Squali, Specie di squali, Razze di squali]

familiar:
  - squalo bianco
  - squalo martello
  - squalo tigre
  - squalo balena
  - squalo toro
  - verdesca

entries:
  - bianco
  - martello
  - tigre
  - balena
  - toro
  - squalo azzurro
  - squalo blu
  - mako
  - squalo elefante
  - elefante
  - squalo volpe
  - volpe
  - squalo limone
  - limone
  - squalo nutrice
  - nutrice: {kind: altro}
  - squalo leuca
  - leuca
  - squalo grigio
  - squalo pinna nera
  - pinna nera
  - squalo pinna bianca
  - pinna bianca
  - longimano
  - squalo goblin
  - goblin
  - squalo della Groenlandia
  - squalo zebra
  - zebra
  - squalo leopardo
  - leopardo
  - squalo angelo
  - squalo sega
  - squalo tappeto
  - squalo dal collare
  - squalo lanterna
  - gattuccio: {kind: pesce}
  - gattopardo: {kind: pesce}
  - palombo
  - spinarolo: {kind: pesce}
  - smeriglio: {kind: pesce}
  - canesca
  - capopiatto
  - megalodonte
  - pescecane

wrong:
  - orca
  - delfino
  - barracuda
