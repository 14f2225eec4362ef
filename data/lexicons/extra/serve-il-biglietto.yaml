format: 3
clue: Richiede un biglietto
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Qualcosa per cui serve il biglietto, Cose per cui serve il biglietto, Serve il biglietto, Posti dove si paga il biglietto]

familiar:
  - treno
  - cinema
  - aereo
  - autobus
  - museo
  - teatro
  - concerto
  - stadio
  - zoo
  - lotteria
  - giostra

entries:
  - tram
  - metropolitana
  - pullman
  - traghetto
  - nave
  - aliscafo
  - vaporetto
  - funivia
  - funicolare
  - seggiovia
  - volo
  - viaggio
  - crociera
  - autostrada
  - parcheggio
  - partita
  - spettacolo
  - film
  - musical
  - opera
  - festival
  - circo
  - mostra
  - fiera
  - acquario
  - luna park
  - parco divertimenti
  - parco acquatico
  - ruota panoramica
  - montagne russe
  - piscina
  - terme
  - discoteca
  - Colosseo
  - Gardaland
