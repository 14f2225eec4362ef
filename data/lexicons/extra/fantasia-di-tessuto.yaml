format: 2
clue: È una fantasia di un tessuto
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Motivi dei tessuti, Fantasie dei vestiti, Stampe per tessuti]

familiar:
  - a righe
  - a pois
  - a quadri
  - a fiori
  - scozzese
  - leopardato
  - tinta unita
  - mimetico

entries:
  - floreale
  - tartan
  - a quadretti
  - a scacchi
  - a rombi
  - a stelle
  - a cuori
  - a zig zag
  - zebrato
  - tigrato
  - maculato
  - pitonato
  - animalier
  - gessato
  - spigato
  - spina di pesce
  - pied-de-poule
  - principe di Galles
  - Vichy
  - madras
  - paisley
  - damascato
  - geometrico
  - etnico
  - batik
  - tie-dye
  - mélange
  - jacquard
  - optical
  - patchwork
  - rigato
  - quadrettato
  - a pallini
  - a strisce
  - a losanghe
  - a fiorellini
  - scacchiera
  - chevron
  - argyle
  - cachemire
  - arabescato
  - broccato
  - tropicale
  - hawaiano
  - astratto
  - psichedelico
  - tribale
  - azteco
  - marmorizzato
  - sfumato
  - occhio di pernice
  - greca
  - liberty
