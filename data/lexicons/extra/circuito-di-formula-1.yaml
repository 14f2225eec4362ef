format: 3
clue: È un circuito di Formula 1
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Circuiti di Formula 1, Piste di Formula 1, Circuiti di F1, Circuiti di Formula Uno]

familiar:
  - Monza
  - Imola
  - Montecarlo: {aliases: [Monaco]}
  - Silverstone
  - Spa: {aliases: [Spa-Francorchamps]}
  - Suzuka

entries:
  - Mugello
  - Interlagos: {aliases: [San Paolo]}
  - Nürburgring
  - Hockenheim
  - Hungaroring: {aliases: [Budapest]}
  - Zandvoort
  - Barcellona: {aliases: [Montmeló, Catalunya]}
  - Red Bull Ring: {aliases: [Spielberg, Zeltweg]}
  - Paul Ricard: {aliases: [Le Castellet]}
  - Magny-Cours
  - Estoril
  - Portimão
  - Jerez
  - Valencia
  - Madrid
  - Baku
  - Singapore: {aliases: [Marina Bay]}
  - Abu Dhabi: {aliases: [Yas Marina], kind: altro}
  - Bahrain: {aliases: [Sakhir], kind: altro}
  - Gedda: {aliases: [Jeddah], kind: altro}
  - Losail: {aliases: [Lusail, Qatar]}
  - Shanghai: {kind: altro}
  - Sepang
  - Melbourne: {aliases: [Albert Park]}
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
