format: 3
clue: È un dolcificante
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Dolcificanti, Edulcoranti, Serve per dolcificare]

familiar:
  - zucchero: {kind: sostanza}
  - miele: {kind: cibo}
  - stevia: {kind: cibo}
  - aspartame
  - saccarina
  - fruttosio: {kind: sostanza}
  - zucchero di canna
  - sciroppo d'acero

entries:
  - saccarosio
  - glucosio: {kind: sostanza}
  - destrosio
  - maltosio
  - sucralosio
  - acesulfame
  - ciclamato
  - xilitolo
  - sorbitolo
  - eritritolo
  - maltitolo
  - mannitolo
  - isomalto
  - lattitolo
  - tagatosio
  - taumatina
  - sciroppo d'agave
  - agave: {kind: altro}
  - sciroppo di glucosio
  - sciroppo di mais
  - sciroppo di riso
  - sciroppo di datteri
  - sciroppo: {kind: bevanda}
  - melassa
  - malto: {kind: cibo}
  - manna: {kind: cibo}
  - mosto cotto
  - zucchero di cocco
  - zucchero a velo
  - panela  # ok: spelling
  - Dietor: {kind: altro}

disputed:
  - dattero: {kind: altro}
  - lattosio
