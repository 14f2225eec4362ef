format: 3
clue: È una bolletta o una spesa di casa
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Bollette, Spese di casa, Utenze domestiche, Bollette da pagare]

familiar:
  - luce
  - gas
  - acqua
  - telefono
  - internet
  - affitto
  - rifiuti

entries:
  - elettricità
  - corrente
  - TARI: {kind: altro}
  - spazzatura
  - mutuo
  - condominio
  - riscaldamento
  - canone Rai
  - IMU
  - assicurazione
  - pay TV
  - cellulare
  - spesa
  - manutenzione
  - pulizie
  - fognatura
