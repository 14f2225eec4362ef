format: 3
clue: È un esercizio di ginnastica
coverage: partial
theme: svago
difficulty: hard
source: model-written
tails: [free]
wordings: [Esercizi di ginnastica, Esercizi fisici, Esercizi da palestra, Esercizi ginnici]

familiar:
  - flessioni
  - addominali
  - capriola
  - ruota
  - verticale
  - spaccata
  - ponte
  - squat
  - salto
  - affondi
  - trazioni

entries:
  - piegamenti
  - push-up
  - plank
  - crunch
  - sit-up
  - burpee
  - jumping jack
  - skip
  - corsa
  - saltelli
  - salto della corda
  - step
  - stretching
  - allungamento
  - riscaldamento
  - dorsali
  - pettorali
  - slanci
  - torsioni
  - rotazioni
  - distensioni
  - alzate laterali
  - panca piana
  - stacco
  - curl
  - rematore
  - leg press
  - sollevamento pesi
  - bicicletta
  - forbice
  - candela
  - capovolta
  - rondata
  - flic flac
  - salto mortale
  - volteggio
  - corpo libero
