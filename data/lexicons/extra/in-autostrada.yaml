format: 3
clue: Si vede in autostrada
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose che si vedono in autostrada, In autostrada, Si trova in autostrada]

familiar:
  - automobile
  - camion
  - casello
  - autogrill
  - galleria
  - guardrail
  - cartello
  - moto
  - pullman
  - distributore
  - ponte
  - tir
  - uscita

entries:
  - furgone
  - camper
  - roulotte
  - carro attrezzi
  - ambulanza
  - polizia
  - corsia
  - corsia di emergenza
  - carreggiata
  - asfalto
  - strisce
  - spartitraffico
  - piazzola
  - area di servizio
  - stazione di servizio
  - benzinaio
  - parcheggio
  - svincolo
  - viadotto
  - cavalcavia
  - tunnel
  - segnale
  - limite di velocità
  - autovelox
  - tutor
  - telecamera
  - Telepass
  - sbarra
  - biglietto
  - lampione
  - cantiere
  - coda
  - traffico
  - ingorgo
  - incidente
  - sorpasso
  - albero
