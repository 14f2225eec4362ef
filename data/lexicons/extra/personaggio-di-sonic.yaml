format: 3
clue: È un personaggio di Sonic
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Sonic]
within: [personaggio-dei-videogiochi]

familiar:
  - Sonic
  - Tails
  - Knuckles
  - Shadow
  - Amy
  - Dottor Eggman

entries:
  - Silver
  - Rouge
  - Blaze
  - Cream
  - Big: {kind: altro}
  - Metal Sonic
  - Vector
  - Espio
  - Charmy
  - Omega: {kind: personaggio}
  - Chaos
  - Jet
