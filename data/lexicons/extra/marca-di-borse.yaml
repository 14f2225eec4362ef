format: 3
clue: È una marca di borse
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marchi di borse, Borse firmate, Marche di borsette]
within: [marca]

familiar:
  - Louis Vuitton
  - Gucci: {kind: marca}
  - Prada: {kind: marca}
  - Chanel: {kind: marca}
  - Hermès: {kind: marca}
  - Michael Kors: {kind: marca}
  - Guess
  - Fendi
  - Liu Jo
  - Furla

entries:
  - Dior
  - Coccinelle
  - Pinko
  - Carpisa
  - O bag
  - Alviero Martini
  - Borbonese
  - Braccialini
  - Mandarina Duck
  - Piquadro
  - The Bridge: {kind: marca}
  - Bottega Veneta
  - Balenciaga: {kind: marca}
  - Valentino: {kind: marca}
  - Saint Laurent: {kind: marca}
  - Celine: {kind: marca}
  - Miu Miu: {kind: marca}
  - Chloé: {kind: marca}
  - Loewe: {kind: marca}
  - Jacquemus
  - Longchamp
  - Coach
  - Marc Jacobs: {kind: marca}
  - Armani: {kind: marca}
  - Versace: {kind: marca}
  - Moschino
  - Trussardi: {kind: marca}
  - Twinset
  - Desigual
  - Kipling: {kind: marca}
  - Gherardini
  - Burberry
  - Givenchy
  - Ferragamo
  - Tod's
  - Dolce & Gabbana
  - Bulgari
  - Balmain
  - Etro
  - Max Mara
  - Stella McCartney
  - Goyard
  - Mulberry
  - Tory Burch
  - Kate Spade
  - Calvin Klein
  - Tommy Hilfiger
  - Ralph Lauren
  - Lacoste
  - Patrizia Pepe
  - Elisabetta Franchi
  - Pollini
  - Gianni Chiarini
  - Gabs
  - Orciani
  - Valextra
  - Roberta di Camerino
  - Segue
  - Parfois
  - Zara
  - Eastpak
  - Samsonite
