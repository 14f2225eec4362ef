format: 3
clue: È un vulcano
coverage: common
theme: geografia
difficulty: hard
source: model-written
wordings: [Vulcani del mondo, Vulcani famosi, Nomi di vulcani]
within: [montagna, isola]

familiar:
  - Etna
  - Vesuvio
  - Stromboli: {kind: montagna}
  - Vulcano: {kind: montagna}
  - Fuji
  - Campi Flegrei

entries:
  - Krakatoa: {kind: montagna}
  - Kilimangiaro
  - Mauna Loa
  - Mauna Kea
  - Kilauea
  - Teide
  - Popocatépetl
  - Cotopaxi
  - Chimborazo
  - Pinatubo
  - Tambora
  - Sant'Elena: {kind: montagna}
  - Eyjafjallajökull
  - Hekla
  - Katla
  - Laki
  - Fagradalsfjall
  - Marsili
  - Vavilov
  - Epomeo
  - Solfatara
  - Vulture
  - Roccamonfina: {kind: montagna}
  - Amiata
  - Colli Albani
  - Ararat
  - Elbrus
  - Damavand
  - Erebus
  - Nyiragongo
  - Merapi
  - Bromo
  - Agung
  - Semeru
  - Mayon
  - Taal: {kind: montagna}
  - Sakurajima
  - Aso: {kind: montagna}
  - Pelée
  - Soufrière
  - Piton de la Fournaise
  - Cumbre Vieja
  - Timanfaya
  - Arenal: {kind: montagna}
  - Fuego: {kind: montagna}
  - Paricutín
  - Pico de Orizaba
  - Nevado del Ruiz
  - Ojos del Salado
  - Villarrica: {kind: montagna}
  - Osorno: {kind: montagna}
  - Rainier
  - Yellowstone: {kind: montagna}
  - Ruapehu
  - Santorini: {kind: montagna}
  - Monte Kenya
  - Erta Ale
  - Monte Nuovo
  - Hunga Tonga
  - Pico: {kind: montagna}
  - Monte Somma

disputed:
  - Ischia
  - Pantelleria
  - Lipari
  - Ferdinandea: {kind: montagna}
  - Monte Olimpo
  - Monte Fato
  - Colli Euganei
  - Panarea

wrong:
  - Cervino
  - Monte Bianco
  - Everest
