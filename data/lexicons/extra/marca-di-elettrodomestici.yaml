format: 3
clue: È una marca di elettrodomestici
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Produttori di elettrodomestici, Marchi di elettrodomestici]
within: [marca]

familiar:
  - Bosch: {kind: marca}
  - Samsung
  - Whirlpool
  - LG
  - Candy: {kind: marca}
  - Indesit
  - Ariston
  - Electrolux
  - Miele
  - Philips
  - De'Longhi
  - Dyson: {kind: marca}

entries:
  - Beko
  - Smeg
  - Hotpoint
  - Rex: {kind: marca}
  - Zanussi
  - Zoppas
  - Ignis: {kind: marca}
  - San Giorgio: {kind: marca}
  - AEG
  - Siemens
  - Haier
  - Hisense
  - Hoover: {kind: marca}
  - Liebherr
  - Gorenje
  - Franke
  - Neff
  - Moulinex
  - Rowenta
  - Braun: {kind: marca}
  - Kenwood: {kind: marca}
  - KitchenAid: {kind: marca}
  - Ariete: {kind: marca}
  - Imetec
  - Girmi
  - Tefal
  - Krups
  - Vorwerk
  - Folletto
  - Bimby: {kind: marca}
  - Polti
  - Kärcher: {kind: marca}
  - iRobot
  - Ninja: {kind: marca}
  - Saeco
  - Gaggia
  - Panasonic
  - Sharp
  - Sony
  - Xiaomi
  - Daikin
  - Black+Decker
  - Bauknecht
  - Gaggenau
  - Grundig
  - Midea
  - Toshiba
  - Hitachi
  - Mitsubishi
  - Telefunken
  - General Electric
  - Bompani
  - Lofra
  - Elica
  - Faber
  - Ocean
  - Termozeta
  - Bialetti
  - G3 Ferrari
  - Russell Hobbs
  - Severin
  - Cecotec
  - Shark
  - Bissell
  - Roborock
  - Dreame
  - Singer
  - Necchi
  - Remington
  - BaByliss
  - Vortice
  - Olimpia Splendid
