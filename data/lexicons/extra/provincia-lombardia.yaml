format: 2
clue: È una provincia della Lombardia
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province lombarde, Capoluoghi di provincia della Lombardia]

familiar:
  - Milano
  - Bergamo
  - Brescia
  - Como
  - Cremona
  - Lecco
  - Lodi
  - Mantova
  - Monza e Brianza
  - Pavia
  - Sondrio
  - Varese

entries:
  - Monza

disputed:
  - Brianza
