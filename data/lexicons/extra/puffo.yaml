format: 3
clue: È un personaggio dei Puffi
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [I Puffi, Nomi dei Puffi]

familiar:
  - Grande Puffo
  - Puffetta
  - Quattrocchi: {kind: personaggio}
  - Brontolone
  - Forzuto
  - Tontolone
  - Vanitoso
  - Golosone
  - Burlone
  - Gargamella
  - Birba

entries:
  - Puffo Brontolone
  - Puffo Forzuto
  - Puffo Vanitoso
  - Puffo Golosone
  - Goloso
  - Puffo Burlone
  - Inventore
  - Puffo Inventore
  - Pittore
  - Puffo Pittore
  - Poeta
  - Puffo Poeta
  - Contadino
  - Puffo Contadino
  - Cuoco
  - Puffo Cuoco
  - Pigrone
  - Puffo Pigrone
  - Stonato
  - Puffo Stonato
  - Sognatore
  - Puffo Sognatore
  - Sarto
  - Puffo Sarto
  - Pauroso
  - Selvaggio
  - Puffo Selvaggio
  - Baby Puffo
  - Nonno Puffo
  - Nonna Puffa
  - Bontina
  - Madre Natura
  - John
  - Solfamì
  - Lenticchia
  - Baldassarre
