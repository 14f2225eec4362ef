format: 2
clue: Si trova al cimitero
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Al camposanto]

familiar:
  - tomba
  - lapide
  - croce
  - fiori
  - bara
  - lumino
  - cipresso
  - morto
  - foto

entries:
  - defunto
  - crisantemo
  - corona
  - vaso
  - candela
  - cero
  - loculo
  - urna
  - ceneri
  - ossario
  - ossa
  - scheletro
  - fossa
  - cappella
  - cripta
  - mausoleo
  - sepolcro
  - statua
  - angelo
  - epitaffio
  - marmo
  - ghiaia
  - terra
  - vialetto
  - cancello
  - muro
  - fontanella
  - annaffiatoio
  - scala
  - pala
  - carro funebre
  - funerale
  - becchino
  - custode
  - prete
  - vedova
  - silenzio
  - fuoco fatuo
  - fantasma
  - corvo
