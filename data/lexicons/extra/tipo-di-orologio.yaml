format: 3
clue: Serve per misurare il tempo
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Strumenti per misurare il tempo, Cose che segnano il tempo, Orologi e misuratori del tempo]
within: [cosa]

familiar:
  - orologio
  - orologio da polso
  - sveglia
  - clessidra
  - cronometro
  - meridiana
  - orologio a cucù
  - pendolo
  - timer
  - smartwatch

entries:
  - cucù
  - pendola
  - orologio da tasca
  - cipolla
  - orologio da parete
  - orologio da tavolo
  - orologio del campanile
  - digitale
  - analogico
  - al quarzo
  - automatico
  - meccanico
  - atomico
  - subacqueo
  - ad acqua
  - astronomico
  - cronografo
  - radiosveglia
  - contaminuti
  - metronomo
  - calendario
  - cellulare
