format: 3
clue: È un primate
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Primati, Specie di primati]
within: [animale]
includes: [scimmia]

familiar:
  - gorilla
  - scimpanzé
  - orango
  - uomo
  - lemure
  - babbuino
  - scimmia

entries:
  - Homo sapiens
  - australopiteco
  - uomo di Neanderthal
