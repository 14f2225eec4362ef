format: 3
clue: È una marca di tonno
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Marche di tonno in scatola, Marchi di tonno]

familiar:
  - Rio Mare: {kind: marca}
  - Nostromo
  - Mareblu
  - Asdomar
  - Callipo

entries:
  - Maruzzella: {kind: marca}
  - Consorcio
  - Palmera
  - Star
  - Mare Aperto
  - Angelo Parodi
  - Moro
  - Auriga: {kind: altro}
  - Castiglione
  - Sardanelli
  - Rizzoli: {kind: marca}
  - Delicius
  - Zarotti
  - Alco
  - Nixe
  - Ondina
  - Donzela
  - Florio: {kind: marca}
  - Ortiz
  - Carloforte

disputed:
  - Insuperabile
  - Coop
  - Conad
  - Esselunga
  - Pinne Gialle
