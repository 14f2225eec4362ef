format: 2
clue: È un tipo di vacanza
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Tipi di viaggio, Vacanze, Modi di fare vacanza]

familiar:
  - al mare
  - in montagna
  - crociera
  - campeggio
  - settimana bianca
  - safari
  - viaggio di nozze
  - gita
  - al lago

entries:
  - mare
  - montagna
  - luna di miele
  - lago
  - villaggio turistico
  - agriturismo
  - in campagna
  - città d'arte
  - terme
  - in camper
  - in barca a vela
  - in bicicletta
  - cicloturismo
  - in moto
  - on the road
  - Interrail
  - trekking
  - cammino
  - pellegrinaggio
  - vacanza studio
  - colonia
  - campo estivo
  - weekend
  - ponte
  - tour
  - viaggio organizzato
  - giro del mondo
  - avventura
  - zaino in spalla
  - all inclusive
  - last minute
  - culturale
  - enogastronomica
  - benessere
  - relax
  - villeggiatura
  - all'estero
  - estiva
  - invernale
  - di Natale
  - di Pasqua
