format: 3
clue: È ruvido
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose ruvide, Oggetti ruvidi, Superfici ruvide, Ruvido al tatto]

familiar:
  - carta vetrata
  - corteccia
  - asfalto
  - grattugia
  - lima
  - roccia
  - barba
  - mattone
  - zerbino
  - spugna

entries:
  - pietra
  - sasso
  - pietra pomice
  - scoglio
  - cemento
  - intonaco
  - muro
  - sabbia
  - ghiaia
  - ruggine
  - tronco
  - legno
  - sughero
  - pigna
  - raspa
  - paglietta
  - spazzola
  - corda
  - spago
  - iuta
  - lana grezza
  - velcro
  - lingua del gatto
  - coccodrillo
  - elefante
  - rospo
  - callo
  - crosta
  - ananas
  - noce di cocco
  - kiwi
  - noce
