format: 3
clue: È una marca di bevande
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Marche di bevande, Marchi di bevande]
within: [marca]
includes: [marca-di-bibite, marca-di-acqua, marca-di-birra, marca-di-alcolici, marca-di-succhi, marca-di-energy-drink, marca-di-champagne, marca-di-caffe]

familiar:
  - Coca-Cola
  - Fanta
  - Pepsi
  - Sprite
  - Estathé
  - San Benedetto
