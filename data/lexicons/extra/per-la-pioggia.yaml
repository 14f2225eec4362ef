format: 3
clue: Serve quando piove
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose per la pioggia, Si usa quando piove]
within: [cosa]

familiar:
  - ombrello
  - impermeabile
  - stivali
  - k-way
  - cappuccio
  - tergicristallo
  - cappello
  - mantella

entries:
  - galosce
  - poncho
  - cerata
  - trench
  - giacca a vento
  - giubbotto
  - ghette
  - coprizaino
  - parapioggia
  - telo
  - tenda
  - tetto
  - tettoia
  - pensilina
  - portico
  - gazebo
  - capote: {kind: altro}
  - grondaia
  - tombino
  - portaombrelli
  - zerbino
  - asciugamano
  - secchio
  - pluviometro
  - automobile: {kind: altro}
  - mantellina
  - soprabito
  - parka
  - giacca
  - stivaletti
  - anfibi
  - berretto
  - parafango
  - telone
  - tendone
  - veranda
  - riparo
  - pluviale
  - caditoia
  - tegola
  - sbrinatore
