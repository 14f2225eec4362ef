format: 3
clue: È un costume di Halloween
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Costumi di Halloween, Travestimenti di Halloween, Maschere di Halloween, Da cosa ci si traveste a Halloween]

familiar:
  - strega
  - fantasma
  - vampiro
  - zombie
  - scheletro
  - mummia
  - zucca
  - diavolo
  - lupo mannaro
  - pipistrello

entries:
  - mostro
  - Frankenstein
  - Dracula
  - gatto nero
  - gatto: {kind: altro}
  - ragno
  - clown
  - morte
  - stregone
  - mago
  - demone
  - pirata
  - spaventapasseri
  - orco
  - alieno
  - sposa cadavere
  - bambola assassina
  - bambola: {kind: altro}
  - scienziato pazzo
  - boia
  - teschio
  - angelo nero
  - cavaliere senza testa
  - Mercoledì Addams
  - Morticia
  - Joker
  - Harley Quinn
  - Ghostface
  - Scream: {kind: altro}
  - Pennywise
  - It: {kind: altro}
  - Freddy Krueger
  - Jason
  - Chucky
  - Jack Skeletron
  - Beetlejuice
  - Malefica
  - Crudelia

disputed:
  - suora
  - infermiera
  - supereroe
  - fata
  - Batman
