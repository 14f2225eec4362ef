format: 3
clue: È un attrezzo da giardinaggio
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Attrezzi del giardiniere, Attrezzi da giardino, Serve per il giardinaggio, Attrezzi per l'orto]
within: [cosa]

familiar:
  - rastrello
  - zappa
  - vanga
  - pala: {kind: attrezzo}
  - annaffiatoio
  - cesoie
  - tosaerba
  - carriola
  - guanti
  - paletta

entries:
  - forbici
  - forcone
  - forca
  - falce
  - falcetto
  - roncola
  - accetta
  - ascia
  - sega
  - seghetto
  - motosega
  - decespugliatore
  - tagliasiepi
  - tagliabordi
  - soffiatore
  - svettatoio
  - troncarami
  - motozappa
  - biotrituratore
  - arieggiatore
  - rullo
  - piccone
  - zappetta
  - sarchio
  - trapiantatoio
  - piantabulbi
  - foraterra
  - estirpatore
  - innestatoio
  - tubo
  - canna dell'acqua
  - pompa
  - irrigatore
  - spruzzatore
  - secchio
  - vaso
  - scala
  - scopa
  - setaccio
  - tutore
  - spago
  - stivali
  - grembiule
  - trattorino
  - fresa
  - scarificatore
  - coltivatore
  - bidente
  - trivella
  - scure
  - machete
  - coltello
  - potatore
  - ramazza
  - nebulizzatore
  - irroratrice
  - vaporizzatore
  - lancia
  - seminatrice
  - cesto
  - inginocchiatoio
  - sottovaso
  - motocoltivatore
