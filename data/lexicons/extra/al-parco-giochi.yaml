format: 2
clue: Si trova al parco giochi
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose del parco giochi, Nell'area giochi]

familiar:
  - altalena
  - scivolo
  - dondolo
  - giostra
  - bambino
  - panchina
  - sabbiera
  - palla
  - albero
  - fontanella

entries:
  - pallone
  - girello
  - bilico
  - cavallino a molla
  - castello
  - casetta
  - tunnel
  - ponte
  - corda
  - rete
  - scaletta
  - pertica
  - anelli
  - carrucola
  - parete da arrampicata
  - tappeto elastico
  - gonfiabile
  - trenino
  - sabbia
  - secchiello
  - paletta
  - ghiaia
  - erba
  - prato
  - fiore
  - siepe
  - cestino
  - lampione
  - recinto
  - cancello
  - tavolo
  - chiosco
  - bicicletta
  - triciclo
  - monopattino
  - pattini
  - passeggino
  - mamma
  - papà
  - nonno
  - genitore
  - babysitter
  - cane
  - piccione
  - canestro
  - aquilone
  - gelato
  - palloncino
  - molla
  - fune
  - scala
  - sbarra
  - spalliera
  - torretta
  - labirinto
  - trampolino
  - palline
  - campana: {kind: altro}
  - campetto
  - pista
  - skateboard
  - rastrello
  - giocattoli
  - bambola
  - macchinine
  - frisbee
  - merenda
  - nonna
  - tata
  - carrozzina
  - fontana
  - laghetto
  - aiuola
  - cespuglio
  - terra
  - staccionata
  - vialetto
  - cartello
  - gazebo
  - scoiattolo
