format: 3
clue: È un accessorio per capelli
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Accessori per capelli, Accessori per i capelli, Si mette tra i capelli]
within: [cosa]

familiar:
  - elastico
  - molletta
  - cerchietto
  - forcina
  - fermaglio
  - fascia
  - fiocco
  - nastro

entries:
  - mollettone
  - pinza: {kind: altro}
  - fermacoda
  - codino: {kind: altro}
  - scrunchie
  - frontino
  - becco d'oca
  - spillone
  - pettinino
  - bandana
  - foulard
  - turbante
  - retina: {kind: altro}
  - coroncina
  - diadema
  - tiara
  - extension
  - bigodino
  - ciambella: {kind: altro}
  - perlina
  - bacchetta: {kind: altro}
  - clip
  - ferretto
  - fascinator
  - pettine
  - spazzola

disputed:
  - parrucca
  - cuffia
  - piastra
  - velo
  - cappello
  - phon
  - fiore
