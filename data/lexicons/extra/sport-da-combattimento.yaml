format: 3
clue: È uno sport da combattimento
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Sport di lotta, Sport in cui si combatte]
within: [sport]

familiar:
  - pugilato
  - karate
  - judo
  - lotta
  - kickboxing
  - taekwondo
  - scherma
  - wrestling

entries:
  - lotta libera
  - lotta greco-romana
  - MMA
  - muay thai
  - kung fu
  - jujitsu
  - sumo
  - kendo
  - aikido
  - sambo
  - savate
  - sanda
  - grappling
  - full contact
  - capoeira
  - krav maga
  - pancrazio
  - boxe
  - K-1
  - wushu
  - hapkido
  - kempo
  - catch
  - fioretto
  - spada
  - sciabola
