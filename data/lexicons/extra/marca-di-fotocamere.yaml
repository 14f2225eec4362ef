format: 3
clue: È una marca di macchine fotografiche
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marche di fotocamere, Produttori di fotocamere]
within: [marca]

familiar:
  - Canon
  - Nikon
  - Sony
  - Kodak
  - Polaroid
  - Fujifilm
  - Olympus

entries:
  - Fuji: {kind: altro}
  - Leica
  - Panasonic
  - Lumix
  - Pentax
  - Minolta
  - Konica
  - Hasselblad
  - Ricoh
  - Sigma
  - Yashica
  - Contax
  - Rollei
  - Agfa
  - Zenit
  - Mamiya
  - GoPro: {kind: marca}
  - Instax
  - Samsung
  - Casio
  - DJI
