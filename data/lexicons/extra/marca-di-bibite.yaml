format: 3
clue: È una marca di bibite
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Marchi di bibite, Marche di bevande analcoliche]
within: [cosa]

familiar:
  - Coca-Cola: {kind: marca}
  - Pepsi: {kind: marca}
  - Fanta: {kind: marca}
  - Sprite: {kind: marca}
  - Estathé: {kind: marca}
  - Red Bull: {kind: marca}
  - Sanpellegrino: {kind: marca}
  - Schweppes: {kind: marca}
  - San Benedetto: {kind: marca}

entries:
  - "7 Up": {kind: marca}
  - Lemonsoda: {kind: marca}
  - Oransoda: {kind: marca}
  - Crodino: {kind: marca}
  - Sanbittèr: {kind: marca}
  - Tassoni: {kind: marca}
  - Monster
  - Burn
  - Gatorade: {kind: marca}
  - Powerade: {kind: marca}
  - Energade: {kind: marca}
  - Lipton: {kind: marca}
  - Nestea: {kind: marca}
  - Fuze Tea: {kind: marca}
  - Beltè: {kind: marca}
  - Dr Pepper: {kind: marca}
  - Mountain Dew: {kind: marca}
  - Orangina: {kind: marca}
  - Kinley: {kind: marca}
  - Fever-Tree: {kind: marca}
  - Lurisia: {kind: marca}
  - Neri
  - Tomarchio: {kind: marca}
  - Polara
  - Galvanina: {kind: altro}
  - Guizza: {kind: marca}
  - Yoga
  - Santal: {kind: marca}
  - Skipper: {kind: marca}
  - Zuegg: {kind: marca}
  - Valfrutta: {kind: marca}
  - Pago: {kind: marca}
  - Bravo
  - Rauch: {kind: altro}
  - Derby: {kind: marca}
  - Billy: {kind: marca}
  - Capri-Sun: {kind: marca}
  - Prime: {kind: marca}
  - Gingerino
  - Recoaro
  - Chinò
  - Mirinda
  - Rockstar
  - Aquarius
  - Isostad
  - Arizona
  - Snapple
  - Tropicana
  - Innocent
  - Pfanner
  - Molecola
  - Cortese
