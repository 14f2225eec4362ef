format: 3
clue: È un colpo del tennis
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Tiri del tennis, Colpi tennistici]

familiar:
  - dritto
  - rovescio
  - servizio
  - volée
  - smash
  - pallonetto
  - smorzata

entries:
  - diritto
  - battuta
  - schiacciata
  - demi-volée
  - passante
  - risposta
  - ace
  - slice
  - back
  - top spin
  - lungolinea
  - incrociato
  - veronica: {kind: altro}
  - tweener
  - kick
  - chop
  - schiaffo al volo
  - controsmorzata
  - rovescio a due mani
  - vincente
  - piatto
