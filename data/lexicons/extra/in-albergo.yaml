format: 2
clue: Si trova in albergo
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [In hotel]

familiar:
  - camera
  - letto
  - reception
  - chiave
  - ascensore
  - valigia
  - cameriere
  - portiere
  - piscina
  - ristorante
  - asciugamano
  - colazione

entries:
  - stanza
  - hall
  - suite
  - corridoio
  - scale
  - bar
  - buffet
  - minibar
  - frigobar
  - cassaforte
  - televisore
  - telefono
  - armadio
  - comodino
  - cuscino
  - lenzuola
  - coperta
  - bagno
  - doccia
  - vasca
  - saponetta
  - shampoo
  - cuffia
  - phon
  - accappatoio
  - ciabatte
  - bollitore
  - aria condizionata
  - wi-fi
  - tessera
  - campanello
  - carrello
  - moquette
  - divano
  - balcone
  - terrazza
  - spa
  - sauna
  - palestra
  - lavanderia
  - parcheggio
  - sala conferenze
  - porta girevole
  - receptionist
  - concierge
  - facchino
  - direttore
  - cuoco
  - animatore
  - cliente
  - ospite
  - turista
  - servizio in camera
  - stelle
