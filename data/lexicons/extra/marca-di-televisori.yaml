format: 3
clue: È una marca di televisori
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marche di TV, Produttori di televisori, Marche di televisioni]
within: [marca]

familiar:
  - Samsung
  - LG
  - Sony
  - Philips
  - Panasonic
  - Hisense
  - TCL

entries:
  - Sharp
  - Toshiba
  - Telefunken
  - Grundig
  - Mivar
  - Sèleco
  - Brionvega
  - Sinudyne
  - Loewe: {kind: marca}
  - Xiaomi
  - Haier
  - Thomson: {kind: marca}
  - Hitachi
  - JVC
  - Akai
  - Saba: {kind: marca}
  - Nordmende
  - Pioneer
  - Bang & Olufsen
  - Majestic
  - Blaupunkt
  - Metz
