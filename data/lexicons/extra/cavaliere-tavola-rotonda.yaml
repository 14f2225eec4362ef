format: 3
clue: È un cavaliere della Tavola Rotonda
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Cavalieri di re Artù, Cavalieri di Camelot]

familiar:
  - Lancillotto
  - Artù
  - Parsifal: {kind: mito}
  - Galvano
  - Tristano
  - Galahad

entries:
  - Gawain
  - Mordred
  - Kay
  - Caio
  - Bedivere
  - Bors
  - Ivano
  - Gareth
  - Gaheris
  - Agravaine
  - Lamorak
  - Lionello
  - Palamede
  - Erec
  - Pellinore
