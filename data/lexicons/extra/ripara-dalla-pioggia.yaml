format: 3
clue: Ripara dalla pioggia
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose per non bagnarsi, Cose che riparano dalla pioggia]

familiar:
  - ombrello
  - impermeabile
  - k-way
  - cappuccio
  - tetto
  - stivale
  - cappello
  - tettoia

entries:
  - mantella
  - mantellina
  - galosce
  - poncho
  - cerata
  - trench
  - giacca a vento
  - giubbotto
  - parka
  - telo
  - telone
  - tenda
  - tendone
  - pensilina
  - portico
  - gazebo
  - capote: {kind: altro}
  - veranda
  - balcone
  - cornicione
  - casa
  - capanna
  - grotta
  - albero
  - ponte
  - automobile: {kind: altro}
  - ombrellone
