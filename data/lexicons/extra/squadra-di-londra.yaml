format: 3
clue: È una squadra di calcio di Londra
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Club di Londra, Squadre di Londra, Squadre londinesi, Squadre di calcio londinesi]
within: [squadra-di-calcio]

familiar:
  - Arsenal
  - Chelsea
  - Tottenham
  - West Ham
  - Fulham
  - Crystal Palace

entries:
  - Brentford
  - Queens Park Rangers
  - Millwall
  - Charlton
  - Wimbledon
  - AFC Wimbledon
  - Leyton Orient
  - Barnet
  - Bromley
  - Sutton United
  - Dagenham and Redbridge
