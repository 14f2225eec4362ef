format: 3
clue: È un mestiere pericoloso
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Lavori pericolosi, Lavori rischiosi, Professioni a rischio]
within: [mestiere]

familiar:
  - pompiere
  - poliziotto
  - soldato
  - minatore
  - stuntman
  - domatore
  - pilota
  - astronauta
  - muratore
  - carabiniere

entries:
  - vigile del fuoco
  - militare
  - artificiere
  - sminatore
  - guardia del corpo
  - guardia giurata
  - guardia carceraria
  - spia
  - agente segreto
  - inviato di guerra
  - magistrato
  - sommozzatore
  - palombaro
  - pescatore
  - marinaio
  - boscaiolo
  - guida alpina
  - alpinista
  - soccorritore
  - bagnino
  - vulcanologo
  - speleologo
  - esploratore: {kind: mestiere}
  - acrobata
  - trapezista
  - funambolo
  - mangiafuoco
  - torero
  - pugile
  - fantino
  - paracadutista: {kind: mestiere}
  - collaudatore
  - elettricista
  - operaio
  - carpentiere
  - saldatore
  - gruista
  - lavavetri
  - antennista
  - camionista
  - rider
  - chimico
  - cacciatore: {kind: mestiere}
  - controfigura
  - finanziere
  - sceriffo
  - detective
  - infiltrato
  - portavalori
  - buttafuori
  - mercenario
  - cecchino
  - motociclista
  - aviatore
  - sub
  - taglialegna
  - manovale
  - spazzacamino
  - metalmeccanico
  - portuale
  - pirotecnico
  - virologo
  - reporter
  - fotoreporter
  - giudice
  - equilibrista
  - fachiro
  - lottatore
  - scalatore
  - sherpa
  - ranger
