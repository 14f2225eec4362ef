format: 3
clue: Lavora in ospedale
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Chi lavora in ospedale, Personale di un ospedale, Mestieri dell'ospedale, Personale ospedaliero]
includes: [professione-medica]

familiar:
  - medico
  - infermiere
  - chirurgo
  - anestesista
  - ostetrica
  - radiologo
  - pediatra

entries:
  - direttore sanitario
  - addetto alle pulizie
  - inserviente
  - ausiliario
  - cuoco
  - centralinista
  - portiere
  - impiegato
  - segretario
  - receptionist
  - autista di ambulanza
  - cappellano
  - assistente sociale
  - volontario
  - guardia giurata
  - tecnico
  - tecnico di radiologia
  - manutentore
  - ricercatore
  - tirocinante

disputed:
  - veterinario
  - medico di base
  - suora
  - clown
