format: 3
clue: È un circuito automobilistico
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Circuiti, Autodromi]

familiar:
  - Monza
  - Imola
  - Montecarlo
  - Silverstone
  - Mugello
  - Spa

entries:
  - Monaco
  - Misano: {kind: altro}
  - Vallelunga
  - Fiorano
  - Suzuka
  - Interlagos
  - Nürburgring
  - Hockenheim
  - Hungaroring
  - Zandvoort
  - Barcellona
  - Montmeló
  - Red Bull Ring
  - Spielberg
  - Le Mans
  - Paul Ricard
  - Magny-Cours
  - Estoril
  - Portimão
  - Jerez
  - Assen
  - Baku
  - Singapore
  - Abu Dhabi: {kind: altro}
  - Bahrain: {kind: altro}
  - Sakhir
  - Gedda: {kind: altro}
  - Losail
  - Shanghai: {kind: altro}
  - Sepang
  - Melbourne
  - Montréal
  - Austin
  - Miami
  - Las Vegas
  - Città del Messico: {kind: altro}
  - Indianapolis
  - Daytona
  - Istanbul
  - Sochi: {kind: altro}
