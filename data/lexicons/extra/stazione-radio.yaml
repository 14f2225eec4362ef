format: 3
clue: È una stazione radio
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Emittenti radiofoniche, Canali radio, Nomi di radio]

familiar:
  - Radio Deejay
  - RTL 102.5
  - RDS
  - Radio Italia
  - Radio 105
  - Radio Kiss Kiss
  - Radio Maria
  - Virgin Radio

entries:
  - Deejay
  - RTL
  - "105"
  - Kiss Kiss
  - Virgin
  - Rai Radio 1
  - Rai Radio 2
  - Rai Radio 3
  - Isoradio
  - Radio 24
  - Radio Capital
  - Capital
  - R101
  - Radio Monte Carlo
  - m2o
  - Radio Subasio
  - Subasio: {kind: altro}
  - Radio Zeta
  - Radiofreccia
  - Radio Radicale
  - Radio Vaticana
  - Radio Norba
  - Radio Bruno
  - Radio Popolare
  - Radio Sportiva
  - Radio Margherita
  - Radio Globo
  - Radio Company
  - Discoradio
  - Lattemiele
