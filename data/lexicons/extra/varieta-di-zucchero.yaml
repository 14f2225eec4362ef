format: 3
clue: È un tipo di zucchero
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Tipi di zucchero, Varietà di zucchero]

familiar:
  - di canna
  - a velo
  - bianco
  - semolato
  - filato
  - in zollette
  - grezzo

entries:
  - zolletta: {kind: altro}
  - integrale
  - raffinato
  - vanigliato
  - granella
  - di barbabietola
  - di cocco
  - di palma
  - d'acero
  - d'uva
  - bruno
  - liquido
  - caramellato
  - extrafine
  - muscovado
  - mascobado
  - demerara
  - panela  # ok: spelling
  - invertito
  - saccarosio
  - glucosio
  - fruttosio
  - lattosio
  - maltosio
  - destrosio
  - galattosio
  - ribosio

disputed:
  - melassa
  - caramello
  - miele
  - stevia
