format: 3
clue: È una marca di computer
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marche di PC, Produttori di computer, Marche di portatili]
within: [marca]

familiar:
  - Apple
  - HP: {kind: marca}
  - Asus
  - Acer
  - Lenovo
  - Dell
  - Samsung
  - Microsoft

entries:
  - MSI: {kind: marca}
  - Huawei
  - Toshiba
  - Sony
  - Vaio
  - IBM: {kind: marca}
  - Compaq
  - Olivetti: {kind: marca}
  - Commodore: {kind: marca}
  - Fujitsu
  - LG
  - Razer
  - Alienware
  - Gigabyte
  - Packard Bell
  - Olidata
  - Mediacom
  - Medion
  - Xiaomi
  - Honor
  - Panasonic
  - Atari: {kind: marca}
  - Amstrad

disputed:
  - Mac
  - Intel
  - Windows
  - Chromebook
  - AMD
  - Nvidia
