format: 3
clue: È una catastrofe naturale
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Disastri naturali, Calamità naturali, Cataclismi]

familiar:
  - terremoto
  - tsunami
  - alluvione
  - uragano
  - eruzione
  - tornado
  - valanga: {kind: fenomeno}
  - frana
  - incendio
  - inondazione

entries:
  - sisma
  - maremoto
  - eruzione vulcanica
  - ciclone
  - tifone
  - tromba d'aria
  - tromba marina: {kind: fenomeno}
  - siccità
  - smottamento
  - esondazione
  - allagamento
  - nubifragio
  - bomba d'acqua
  - diluvio
  - grandinata
  - grandine
  - tempesta
  - bufera
  - tormenta
  - tempesta di sabbia
  - mareggiata
  - onda anomala
  - carestia
  - epidemia
  - pandemia
  - meteorite
  - ondata di calore
  - gelata
  - glaciazione
  - desertificazione
  - bradisismo
  - voragine
  - colata di fango
  - invasione di cavallette
  - piena

disputed:
  - fulmine
  - vulcano
  - monsone
  - temporale
  - asteroide
  - acqua alta
  - riscaldamento globale
  - burrasca
  - nevicata
