format: 3
clue: È un coleottero
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Coleotteri, Insetti coleotteri]
within: [insetto]

familiar:
  - coccinella: {kind: insetto}
  - scarabeo: {kind: insetto}
  - maggiolino: {kind: insetto}
  - lucciola: {kind: insetto}
  - cervo volante: {kind: insetto}
  - scarabeo rinoceronte

entries:
  - scarabeo stercorario
  - cetonia
  - punteruolo: {kind: insetto}
  - punteruolo rosso
  - dorifora
  - tarlo: {kind: insetto}
  - carabo
  - cerambice
  - ditisco
  - cantaride
  - tonchio
  - curculione
  - oziorrinco
  - bostrico
  - crisomela
  - cicindela
  - necroforo: {kind: insetto}
  - tenebrione
  - scarabeo Ercole
  - scarabeo Golia
  - coleottero bombardiere
  - elateride
  - buprestide
  - stafilino
  - idrofilo
  - calandra: {kind: insetto}
  - rosalia alpina
  - popillia
  - altica
  - balanino
  - dermeste
