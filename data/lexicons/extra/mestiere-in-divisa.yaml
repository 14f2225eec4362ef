format: 3
clue: È un mestiere in divisa
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Lavori con l'uniforme, Chi porta la divisa, Professioni in uniforme]
within: [mestiere]

familiar:
  - poliziotto
  - carabiniere
  - pompiere
  - vigile
  - soldato
  - pilota
  - hostess
  - infermiere
  - cuoco
  - marinaio
  - medico

entries:
  - vigile del fuoco
  - militare
  - finanziere
  - guardia giurata
  - guardia forestale
  - guardia carceraria
  - guardia costiera
  - guardia svizzera
  - guardiacaccia
  - corazziere
  - alpino
  - bersagliere
  - paracadutista: {kind: mestiere}
  - aviatore
  - ufficiale
  - generale
  - capitano
  - maresciallo
  - ammiraglio
  - sceriffo
  - doganiere
  - steward
  - capotreno
  - capostazione
  - controllore
  - ferroviere
  - autista
  - postino
  - corriere
  - netturbino
  - portiere
  - usciere
  - facchino
  - maggiordomo
  - cameriere
  - barista
  - commesso
  - cassiere
  - benzinaio
  - meccanico
  - operaio
  - bagnino
  - soccorritore
  - farmacista
  - chirurgo
  - astronauta
  - arbitro
  - calciatore
  - giudice
  - prete
  - suora
