format: 3
clue: È una marca di lavatrici
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Produttori di lavatrici, Marche di lavatrici, Marchi di lavatrici]
within: [marca]

familiar:
  - Bosch
  - Candy
  - Whirlpool
  - Samsung
  - LG
  - Indesit
  - Miele
  - Electrolux
  - Ariston

entries:
  - Hotpoint
  - Beko
  - AEG
  - Siemens
  - Haier
  - Hoover
  - Hisense
  - Smeg
  - Ignis
  - Rex
  - Zanussi
  - Zoppas
  - San Giorgio
  - Gorenje
  - Grundig
  - Bauknecht
  - Midea
  - Sharp
  - Panasonic
  - Daewoo
  - Zerowatt
  - Ocean
  - Asko
  - Comfee
