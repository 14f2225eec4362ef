format: 3
clue: È una marca di pneumatici
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marche di gomme per auto, Produttori di pneumatici, Marche di copertoni]

familiar:
  - Pirelli: {kind: marca}
  - Michelin
  - Bridgestone
  - Goodyear: {kind: marca}
  - Continental
  - Dunlop

entries:
  - Firestone: {kind: marca}
  - Hankook
  - Yokohama: {kind: marca}
  - Kumho
  - Toyo
  - Falken
  - Nokian
  - Nexen
  - Vredestein
  - Uniroyal
  - Kleber
  - BFGoodrich
  - Metzeler
  - Maxxis
  - Cooper: {kind: marca}
  - Fulda
  - Sava
  - Barum
  - Ceat
  - Marangoni
  - Kormoran
  - Nankang
  - Avon: {kind: marca}
  - Vittoria
  - Schwalbe
