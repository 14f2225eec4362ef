format: 2
clue: Si trova in città
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Nel centro di una città]

familiar:
  - palazzo
  - strada
  - piazza
  - negozio
  - semaforo
  - automobile
  - autobus
  - scuola
  - chiesa
  - parco
  - ospedale
  - grattacielo
  - traffico

entries:
  - casa
  - condominio
  - municipio
  - duomo
  - stazione
  - aeroporto
  - metropolitana
  - tram
  - taxi
  - motorino
  - bicicletta
  - monopattino
  - marciapiede
  - strisce pedonali
  - incrocio
  - rotonda
  - ponte
  - viale
  - vicolo
  - portici
  - parcheggio
  - pista ciclabile
  - fermata
  - lampione
  - panchina
  - fontana
  - statua
  - monumento
  - cartello
  - insegna
  - vetrina
  - cassonetto
  - tombino
  - aiuola
  - albero
  - museo
  - teatro
  - cinema
  - biblioteca
  - università
  - stadio
  - palestra
  - piscina
  - banca
  - posta
  - farmacia
  - supermercato
  - mercato
  - centro commerciale
  - bar
  - ristorante
  - pizzeria
  - albergo
  - edicola
  - ufficio
  - fabbrica
  - tribunale
  - caserma
  - cimitero
  - zoo
  - quartiere
  - vigile
  - pedone
  - turista
  - piccione
  - smog
