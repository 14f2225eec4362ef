format: 2
clue: Fa pensare a Halloween
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Cose di Halloween, Si vede a Halloween, Simboli di Halloween, Ha a che fare con Halloween]

familiar:
  - zucca
  - strega
  - fantasma
  - pipistrello
  - scheletro
  - vampiro
  - ragno
  - dolcetto o scherzetto
  - caramelle
  - zombie
  - ragnatela
  - maschera

entries:
  - dolcetto
  - scherzetto
  - costume
  - trucco
  - mummia
  - mostro
  - lupo mannaro
  - diavolo
  - Dracula
  - Frankenstein
  - clown
  - spaventapasseri
  - teschio
  - ossa
  - sangue
  - bara
  - tomba
  - lapide
  - cimitero
  - casa stregata
  - gatto nero
  - gufo
  - corvo
  - topo
  - rospo
  - scopa
  - calderone
  - pozione
  - cappello
  - mantello
  - falce
  - candela
  - lanterna
  - Jack-o'-lantern
  - luna piena
  - notte
  - buio
  - nebbia
  - paura
  - urlo
  - film horror
  - festa
  - ottobre
  - arancione
  - nero
