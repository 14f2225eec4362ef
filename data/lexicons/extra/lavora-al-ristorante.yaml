format: 3
clue: Lavora in un ristorante
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Chi lavora in un ristorante, Personale di un ristorante, Mestieri del ristorante, Persone che lavorano in un ristorante, Mestieri della ristorazione]

familiar:
  - cuoco
  - cameriere
  - chef
  - lavapiatti
  - pizzaiolo
  - sommelier
  - barista
  - pasticciere
  - direttore
  - maître
  - aiuto cuoco

entries:
  - capocuoco
  - sous-chef
  - capopartita
  - commis
  - chef de rang
  - caposala
  - responsabile di sala
  - runner
  - barman
  - cassiere
  - ristoratore
  - oste
  - gestore
  - titolare
  - proprietario
  - manager
  - sguattero
  - garzone
  - apprendista
  - stagista
  - rosticciere
  - grigliatore
  - guardarobiere
  - hostess
  - addetto alle pulizie
  - fattorino

disputed:
  - rider
  - parcheggiatore
  - pianista
