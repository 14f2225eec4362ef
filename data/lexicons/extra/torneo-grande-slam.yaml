format: 2
clue: È un torneo del Grande Slam
coverage: complete
theme: svago
difficulty: hard
source: model-written
wordings: [Slam del tennis, I quattro Slam]

familiar:
  - Wimbledon
  - Roland Garros
  - US Open
  - Australian Open

disputed:
  - Londra
  - Parigi
  - New York
  - Melbourne
