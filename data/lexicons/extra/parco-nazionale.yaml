format: 3
clue: È un parco nazionale
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Nomi di parchi nazionali, Parchi nazionali famosi]

familiar:
  - Gran Paradiso: {kind: altro}
  - Stelvio
  - Parco d'Abruzzo
  - Cinque Terre
  - Yellowstone
  - Gargano
  - Circeo: {kind: altro}

entries:
  - Abruzzo: {kind: altro}
  - Alta Murgia
  - Appennino Lucano: {kind: altro}
  - Appennino Tosco-Emiliano: {kind: altro}
  - La Maddalena: {kind: altro}
  - Arcipelago Toscano: {kind: altro}
  - Asinara: {kind: altro}
  - Aspromonte: {kind: altro}
  - Cilento
  - Dolomiti Bellunesi: {kind: altro}
  - Foreste Casentinesi
  - Gennargentu: {kind: altro}
  - Gran Sasso: {kind: altro}
  - Maiella: {kind: altro}
  - Majella: {kind: altro}
  - Monti Sibillini
  - Sibillini: {kind: altro}
  - Pantelleria: {kind: altro}
  - Pollino: {kind: altro}
  - Sila
  - Val Grande
  - Vesuvio: {kind: altro}
  - Matese
  - Yosemite
  - Grand Canyon
  - Sequoia
  - Zion
  - Bryce Canyon
  - Everglades
  - Death Valley
  - Banff
  - Serengeti
  - Kruger
  - Tsavo
  - Amboseli
  - Etosha
  - Virunga
  - Plitvice: {kind: altro}
  - Torres del Paine
  - Galápagos: {kind: altro}
  - Komodo: {kind: altro}
  - Kakadu
  - Teide: {kind: altro}
  - Triglav
