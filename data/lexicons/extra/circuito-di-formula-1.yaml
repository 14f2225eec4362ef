format: 3
clue: È un circuito di Formula 1
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Circuiti di Formula 1, Piste di Formula 1, Circuiti di F1, Circuiti di Formula Uno, Circuiti del Mondiale di F1]

familiar:
  - Monza
  - Imola
  - Montecarlo
  - Silverstone
  - Spa
  - Suzuka

entries:
  - Monaco: {kind: altro}
  - Spa-Francorchamps
  - Mugello
  - Interlagos
  - San Paolo: {kind: altro}
  - Nürburgring
  - Hockenheim
  - Hungaroring
  - Budapest: {kind: altro}
  - Zandvoort
  - Barcellona
  - Montmeló: {kind: altro}
  - Catalunya
  - Red Bull Ring
  - Spielberg: {kind: altro}
  - Zeltweg: {kind: altro}
  - Paul Ricard
  - Le Castellet
  - Magny-Cours
  - Estoril
  - Portimão
  - Jerez
  - Valencia
  - Madrid
  - Baku
  - Singapore
  - Marina Bay
  - Abu Dhabi: {kind: altro}
  - Yas Marina
  - Bahrain: {kind: altro}
  - Sakhir: {kind: altro}
  - Gedda: {kind: altro}
  - Jeddah: {kind: altro}
  - Losail
  - Lusail: {kind: altro}
  - Qatar: {kind: altro}
  - Shanghai: {kind: altro}
  - Sepang
  - Melbourne
  - Albert Park
  - Adelaide
  - Montréal
  - Austin
  - Miami
  - Las Vegas
  - Città del Messico: {kind: altro}
  - Indianapolis
  - Istanbul
  - Sochi: {kind: altro}
  - Fuji
  - Kyalami
  - Brands Hatch
  - Donington
  - Zolder

disputed:
  - Le Mans
  - Fiorano
