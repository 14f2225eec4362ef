format: 3
clue: È una marca di profumi
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marchi di profumi, Case profumiere, Brand di profumi]
within: [marca]

familiar:
  - Chanel: {kind: marca}
  - Dior
  - Armani: {kind: marca}
  - Dolce & Gabbana
  - Paco Rabanne: {kind: marca}
  - Gucci: {kind: marca}
  - Versace: {kind: marca}
  - Calvin Klein: {kind: marca}
  - Hugo Boss

entries:
  - Yves Saint Laurent: {kind: marca}
  - Lancôme
  - Guerlain
  - Givenchy: {kind: marca}
  - Hermès: {kind: marca}
  - Bulgari
  - Prada: {kind: marca}
  - Valentino: {kind: marca}
  - Burberry
  - Kenzo
  - Jean Paul Gaultier: {kind: marca}
  - Mugler
  - Narciso Rodriguez
  - Carolina Herrera
  - Chloé: {kind: marca}
  - Tom Ford: {kind: marca}
  - Acqua di Parma
  - Acqua dell'Elba
  - Creed: {kind: marca}
  - Jo Malone
  - Issey Miyake
  - Cacharel
  - Nina Ricci
  - Moschino
  - Trussardi: {kind: marca}
  - Laura Biagiotti: {kind: marca}
  - Roberto Cavalli: {kind: marca}
  - Cartier: {kind: marca}
  - Lacoste
  - Davidoff
  - Azzaro
  - Montblanc: {kind: marca}
  - Victoria's Secret
  - L'Erbolario
  - Tesori d'Oriente
  - Pino Silvestre
  - Malizia
  - Pupa
  - Zara: {kind: marca}
  - Fendi
  - Ferragamo
  - Ralph Lauren
  - Marc Jacobs
  - Elizabeth Arden
  - Estée Lauder
  - Shiseido
  - Lanvin
  - Rochas
  - Viktor & Rolf
  - Diesel
  - Guess
  - Jimmy Choo
  - Louis Vuitton
  - Diptyque
  - Byredo
  - Le Labo
  - Penhaligon's
  - Amouage
  - Montale
  - Parfums de Marly
  - Lattafa
  - Atkinsons
  - Bottega Verde
  - Yves Rocher
