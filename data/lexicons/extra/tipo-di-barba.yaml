format: 2
clue: È un tipo di barba o di baffi
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Tipi di barba, Barbe e baffi, Tagli di barba, Stili di barba e baffi]

familiar:
  - pizzetto
  - baffi
  - basette
  - barba lunga
  - barba corta
  - barba incolta

entries:
  - barbone
  - barbetta
  - mosca
  - favoriti
  - baffetti
  - baffoni
  - mustacchi
  - baffi a manubrio
  - baffi a spazzolino
  - baffi a ferro di cavallo
  - baffi a tricheco
  - barba di tre giorni
  - barba piena
  - Van Dyke
  - Garibaldi
  - hipster
