format: 2
clue: È un tipo di latte
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Varietà di latte, Latti animali e vegetali]

familiar:
  - intero
  - scremato
  - parzialmente scremato
  - di soia
  - di mucca
  - di capra
  - di mandorla
  - di riso
  - senza lattosio
  - di cocco

entries:
  - vaccino
  - d'avena
  - di pecora
  - di bufala
  - d'asina
  - di cammella
  - materno
  - in polvere
  - artificiale
  - condensato
  - fresco
  - crudo
  - pastorizzato
  - a lunga conservazione
  - microfiltrato
  - di nocciola
  - di farro
  - di anacardi
  - vegetale
  - fermentato
  - ad alta digeribilità
  - al cioccolato
  - macchiato
  - evaporato
