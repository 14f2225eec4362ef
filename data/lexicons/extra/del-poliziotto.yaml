format: 3
clue: Lo usa il poliziotto
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Equipaggiamento del poliziotto, Cose da poliziotto, Attrezzatura della polizia]
within: [cosa]

familiar:
  - pistola
  - manette
  - distintivo
  - divisa
  - manganello
  - paletta
  - fischietto
  - volante
  - sirena
  - radio

entries:
  - berretto
  - cinturone
  - fondina
  - giubbotto antiproiettile
  - casco
  - scudo
  - taser
  - spray al peperoncino
  - lacrimogeno
  - mitra
  - fucile
  - proiettili
  - torcia
  - taccuino
  - penna
  - verbale
  - tesserino
  - lampeggiante
  - moto
  - elicottero
  - cane: {kind: altro}
  - cavallo
  - etilometro
  - autovelox
  - megafono
  - binocolo
  - transenna
  - nastro
  - guanti
  - anfibi
  - computer
  - metal detector
  - identikit
  - uniforme
  - arma
  - revolver
  - mitraglietta
  - caricatore
  - munizioni
  - sfollagente
  - cappello
  - pettorina
  - stivali
  - auto
  - pantera
  - camionetta
  - blindato
  - motovedetta
  - drone
  - ricetrasmittente
  - walkie-talkie
  - telefono
  - telecamera
  - microspia
  - alcoltest
  - blocchetto
  - mandato
  - ariete
  - idrante
  - maschera antigas
