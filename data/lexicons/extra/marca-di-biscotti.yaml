format: 3
clue: È una marca di biscotti
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Produttori di biscotti, Marchi di biscotti, Biscottifici]
within: [marca]

familiar:
  - Mulino Bianco
  - Pavesi: {kind: marca}
  - Oreo
  - Saiwa
  - Plasmon: {kind: marca}
  - Balocco: {kind: marca}
  - Galbusera
  - Pan di Stelle: {kind: marca}
  - Ringo: {kind: marca}
  - Gocciole: {kind: marca}

entries:
  - Oro Saiwa: {kind: marca}
  - Colussi
  - Doria: {kind: marca}
  - Gentilini: {kind: marca}
  - Misura
  - Loacker: {kind: marca}
  - Lazzaroni
  - Vicenzi
  - Matilde Vicenzi
  - Bistefani
  - McVitie's
  - Lotus
  - Bahlsen
  - LU
  - Divella
  - Di Leo: {kind: marca}
  - Campiello
  - Cabrioni
  - Gran Cereale: {kind: marca}
  - Grisbì: {kind: marca}
  - Barilla: {kind: marca}
  - Ferrero: {kind: marca}
  - Kinder
  - Milka: {kind: marca}
  - Mellin
  - Tre Marie
  - Grondona
  - Walkers
  - Gullón
  - Schär: {kind: marca}
  - Céréal
  - Macine
  - Abbracci
  - Baiocchi
  - Pavesini
  - Bucaneve
  - Togo
  - Mikado
  - Prince
  - Leibniz
  - Bauli
  - Motta
  - Crich
  - Monviso: {kind: altro}
  - Tedesco
  - Corsini
  - Mattei
