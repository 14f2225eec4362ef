format: 3
clue: È un'arte marziale
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Tipi di arti marziali, Discipline marziali, Arti marziali orientali]
within: [sport]

familiar:
  - karate
  - judo
  - kung fu
  - taekwondo
  - aikido
  - jujitsu

entries:
  - kendo
  - sumo
  - tai chi
  - muay thai
  - kickboxing
  - capoeira
  - krav maga
  - MMA
  - wushu
  - wing chun
  - jeet kune do
  - ninjutsu
  - hapkido
  - sambo
  - savate
  - sanda
  - kempo
  - kobudo
  - iaido
  - kyudo
  - viet vo dao
  - kali
  - escrima
  - silat
  - jiu jitsu brasiliano
  - kalaripayattu
  - pancrazio
  - full contact
  - grappling

disputed:
  - pugilato
  - lotta
  - scherma
  - wrestling
  - difesa personale
