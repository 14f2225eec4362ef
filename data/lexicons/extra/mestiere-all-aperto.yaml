format: 3
clue: È un mestiere che si fa all'aperto
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Lavori all'aria aperta, Lavori che si fanno fuori, Professioni all'aperto]
within: [mestiere]

familiar:
  - contadino
  - giardiniere
  - muratore
  - pescatore
  - postino
  - vigile
  - bagnino
  - pastore: {kind: mestiere}
  - spazzino
  - boscaiolo

entries:
  - agricoltore
  - netturbino
  - taglialegna
  - allevatore
  - apicoltore
  - bracciante
  - viticoltore
  - agronomo
  - guardia forestale
  - guardiacaccia
  - guardiaparco
  - cacciatore: {kind: mestiere}
  - guida alpina
  - guida turistica
  - maestro di sci
  - marinaio
  - gondoliere
  - skipper
  - benzinaio
  - parcheggiatore
  - ambulante
  - giostraio
  - artista di strada
  - rider
  - corriere
  - operaio
  - cantoniere
  - asfaltatore
  - carpentiere
  - gruista
  - antennista
  - lavavetri
  - spazzacamino
  - archeologo
  - geologo
  - geometra
  - fotografo
  - poliziotto
  - pompiere
  - soldato
  - calciatore
  - ciclista
  - fantino
  - dog sitter
  - becchino
  - ortolano
  - mandriano
  - buttero
  - cowboy
  - stalliere
  - ranger
  - guardaboschi
  - manovale
  - portuale
  - fattorino
  - portalettere
  - carabiniere
  - sentinella
  - cocchiere
  - attacchino
  - lustrascarpe
  - animatore
  - allenatore
  - arbitro
  - atleta
  - golfista
  - alpinista
  - esploratore
  - naturalista
  - inviato
