format: 3
clue: È un trucco di magia
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Trucchi di magia, Giochi di prestigio, Numeri di magia, Trucchi del prestigiatore]

familiar:
  - coniglio dal cilindro
  - donna segata in due
  - sparizione
  - levitazione
  - indovinare la carta
  - moneta dietro l'orecchio
  - lettura del pensiero

entries:
  - coniglio dal cappello
  - scomparsa: {kind: altro}
  - apparizione
  - trasformazione
  - teletrasporto
  - metamorfosi
  - evasione
  - escapologia: {kind: altro}
  - mentalismo
  - cartomagia
  - telecinesi
  - ipnosi
  - predizione
  - gioco delle tre carte
  - bussolotti
  - anelli cinesi
  - corda tagliata
  - colomba dal cilindro
  - foulard dalla manica
  - fazzoletti annodati
  - piegare il cucchiaio
  - moneta che sparisce
  - cassa delle spade
  - fuga dalla camicia di forza
  - pagoda della tortura cinese
  - bacchetta che fiorisce
  - palline di spugna
  - giornale strappato
  - camminare sull'acqua
  - trasformismo

disputed:
  - carte
  - coniglio
  - colomba
  - cilindro
  - moneta
  - foulard
