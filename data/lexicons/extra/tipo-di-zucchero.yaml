format: 2
clue: È un tipo di zucchero o un dolcificante
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Zuccheri e dolcificanti]

familiar:
  - di canna
  - a velo
  - bianco
  - semolato
  - miele
  - stevia
  - filato
  - fruttosio

entries:
  - grezzo
  - integrale
  - vanigliato
  - in zollette
  - granella
  - di barbabietola
  - di cocco
  - muscovado
  - demerara
  - panela  # ok: spelling
  - invertito
  - saccarosio
  - glucosio
  - lattosio
  - maltosio
  - destrosio
  - aspartame
  - saccarina
  - sucralosio
  - xilitolo
  - eritritolo
  - sorbitolo
  - sciroppo d'acero
  - sciroppo d'agave
  - melassa
  - malto
