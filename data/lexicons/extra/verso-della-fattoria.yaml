format: 3
clue: È un verso o un rumore della fattoria
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [free]
wordings: [Versi e rumori della fattoria, Suoni della fattoria]

familiar:
  - muggito
  - belato
  - nitrito
  - raglio
  - grugnito
  - chicchirichì
  - coccodè
  - qua qua
  - pio pio
  - abbaio

entries:
  - miagolio
  - latrato
  - pigolio
  - cinguettio
  - starnazzo
  - ronzio
  - squittio
  - gracidio
  - canto del gallo
  - muu
  - bee
  - bau
  - miao
  - oink
  - ih oh
  - glu glu
  - cip cip
  - cra cra
  - muggire
  - belare
  - nitrire
  - ragliare
  - grugnire
  - abbaiare
  - miagolare
  - pigolare
  - chiocciare
  - starnazzare
  - gloglottare
  - tubare
  - ronzare
  - campanaccio
  - trattore
  - scalpitio
