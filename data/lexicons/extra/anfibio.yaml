format: 3
clue: È un anfibio
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Tipi di anfibi, Animali anfibi, Specie di anfibi]
within: [animale]

familiar:
  - rana: {kind: animale}
  - rospo
  - salamandra
  - tritone: {kind: animale}
  - raganella: {kind: animale}

entries:
  - ranocchio
  - axolotl
  - proteo
  - girino
  - ululone
  - geotritone
  - cecilia
  - rana toro
  - rana verde
  - rana freccia
  - rana di vetro
  - rana golia
  - rana pomodoro
  - rospo smeraldino
  - rospo delle canne
  - rospo ostetrico
  - salamandra pezzata
  - salamandra gigante
  - salamandrina
  - tritone crestato
  - tritone alpino
  - discoglosso
  - pelobate
  - pipa
  - xenopo
  - necturo
  - euprotto
  - rana temporaria
  - rana dalmatina
  - rana di Lataste
  - rana arboricola
  - rana cornuta
  - rana di Darwin
  - rospo comune
  - rospo dorato
  - rospo del Suriname
  - salamandra nera
  - pelodite
  - ambistoma
  - anfiuma
  - mantella

wrong:
  - coccodrillo: {kind: animale}
  - tartaruga: {kind: animale}
  - lucertola
  - geco
