format: 3
clue: È un film del neorealismo
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Capolavori del neorealismo, Film neorealisti, Film del neorealismo italiano]
within: [film]

familiar:
  - Ladri di biciclette: {kind: titolo}
  - Roma città aperta
  - Sciuscià: {kind: titolo}
  - Paisà: {kind: titolo}
  - Riso amaro
  - Umberto D.
  - Miracolo a Milano
  - La terra trema

entries:
  - Ossessione: {kind: titolo}
  - Germania anno zero
  - Bellissima
  - I bambini ci guardano
  - Stromboli: {kind: titolo}
  - Stromboli terra di Dio
  - Il cammino della speranza
  - In nome della legge
  - Roma ore 11
  - Il tetto
  - Caccia tragica
  - Non c'è pace tra gli ulivi
  - Il bandito
  - Senza pietà
  - Sotto il sole di Roma
  - Achtung! Banditi!
  - Il sole sorge ancora
  - L'onorevole Angelina
  - Due soldi di speranza
  - Europa '51

disputed:
  - La strada
  - La ciociara
  - Rocco e i suoi fratelli
  - Accattone
  - Mamma Roma
  - I vitelloni
  - Pane amore e fantasia
  - Il ferroviere
