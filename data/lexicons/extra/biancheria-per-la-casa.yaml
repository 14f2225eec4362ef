format: 3
clue: È biancheria per la casa
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Tessili per la casa, Capi del corredo]
within: [cosa]

familiar:
  - lenzuolo
  - federa
  - asciugamano
  - tovaglia
  - coperta
  - tovagliolo
  - piumone
  - strofinaccio
  - accappatoio

entries:
  - canovaccio
  - copriletto
  - trapunta
  - copripiumino
  - coprimaterasso
  - traversa
  - plaid
  - cuscino
  - copridivano
  - tenda: {kind: arredo}
  - telo da bagno
  - tappetino
  - salvietta
  - tovaglietta
  - runner
  - centrino
  - centrotavola
  - mollettone
  - presina
  - guanto da forno
  - grembiule
  - piumino
  - coltre
  - imbottita
  - coprirete
  - fodera
  - telo
  - telo doccia
  - scendiletto
  - tappeto
  - straccio
